// Three windows play at random while hosts are killed, reads and writes fail and hang, data is damaged, and the
// extension is uninstalled. A fourth lies idle for days, and a second machine plays too and syncs.
// The model is the set of finished games, the days played, and the state of the game in each slot.
import assert from 'node:assert/strict';
import { openRecord } from '../../../src/engine/match';
import { pick, seededRandom } from '../../../src/engine/random';
import { localDate } from '../../../src/extension/calendar';
import { SYNCED_KEY } from '../../../src/extension/storage/backend';
import { scaled, SEED } from '../../support/runs';
import { Machine, MemoryMemento } from '../../support/storage';
import { TestWindow } from '../../support/window';

const STEPS = scaled(3000);
/** Long enough for failed writes to be tried again. */
const RECOVERY_MS = 6000;
/** Spells with working storage, in which every state is certain, take turns with spells of faults. */
const SPELL = 250;

const SMALL_CITY = { width: 2, height: 2, buildings: ['BCH', 'FAC', 'HSE', 'SHP', 'HWY'] };
const STARTS = [
  { type: 'start', game: 'simp-city', options: SMALL_CITY },
  { type: 'start', game: 'simp-city', options: SMALL_CITY },
  {
    type: 'start',
    game: 'connect-four',
    options: { opponent: 'easy', colours: ['Red', 'Green'], starter: 0 },
  },
  { type: 'daily' },
];
const DAMAGED_LINES = [
  '{"kind":"result","id":"cut sh',
  '{"kind":"result","id":"x","at":1,"outcome":-1}',
  '\0\0',
];
/** The state of a slot with no game in progress. */
const NONE = 'none';

const isRunning = ({ name, past }) => name === 'game' && !past;
const movesOf = ({ view }) => view.position?.length ?? view.turn - 1;
const stateOf = (screen) => (isRunning(screen) && !screen.outcome ? `${screen.id} ${movesOf(screen)}` : NONE);

/** The slot of the game on screen: its route, and who shares it. */
function slotOf({ screen, workspace }) {
  const { game, origin } = screen;
  return origin.kind === 'daily'
    ? `all ${game}.${origin.date}.city`
    : `${workspace ? 'shared' : 'none'} ${game}`;
}

class Run {
  random = seededRandom(SEED);
  machine = new Machine();
  noon = this.machine.time;
  disk = { data: {} };
  /** Two browser tabs on one folder, and a window with none. */
  windows = [
    ...[0, 1].map(() => ({ folder: 'shared', workspace: new MemoryMemento({}, this.disk) })),
    { hasFolder: false },
  ].map((options) => new TestWindow({ machine: this.machine, ...options }));
  idle = new TestWindow({ machine: this.machine });
  away = new TestWindow();
  stores = [
    this.machine.files,
    this.machine.global,
    ...this.windows.flatMap(({ workspace }) => workspace ?? []),
  ];
  isFaulty = false;

  /** The states that each slot may be in. While storage works there is just one. */
  slots = new Map();
  /** Since the last clearing: each game's ID, with whether any window finished it as ranked. */
  finished = new Map();
  /** Results that may or may not be in the log: cleared, or held only by a host that was killed while writes failed. */
  uncertain = new Set();
  /** Games that have had no help. */
  honest = new Set();
  /** The dates whose daily the second machine finished, less any that this one then cleared. */
  daysAway = new Set();
  /** The dates whose daily has been finished here, since the last clearing. */
  daysHere = new Map();
  daysCleared = new Set();
  counts = {
    slowReads: 0,
    syncs: 0,
    daysSynced: 0,
    uninstalls: 0,
    wakings: 0,
    results: 0,
    honest: 0,
    faults: 0,
    damages: 0,
    clearings: 0,
    kills: 0,
    stale: 0,
    lastMoveLost: 0,
  };

  get today() {
    return localDate(this.windows[0].clock);
  }

  /** Notes the state that a window has just put a slot in. */
  made(slot, state) {
    this.slots.set(slot, new Set(this.isFaulty ? [...(this.slots.get(slot) ?? [NONE]), state] : [state]));
  }

  noteScreen(window) {
    const { screen } = window;
    if (!isRunning(screen)) return;
    this.made(slotOf(window), stateOf(screen));
    // A past day's attempt with no moves is dropped by any window that is not showing it.
    if (screen.origin.date < this.today && stateOf(screen).endsWith(' 0'))
      this.slots.get(slotOf(window)).add(NONE);
    if (!screen.outcome) return;
    if (screen.origin.kind === 'daily') this.daysHere.set(screen.origin.date, screen.id);
    this.finished.set(screen.id, this.finished.get(screen.id) || screen.practice === null);
    this.counts.results++;
  }

  async open(window, slot) {
    const name = slot.split(' ')[1];
    await window.send({ type: 'go', to: { name: 'game', game: name.split('.')[0], slot: name } });
    return stateOf(window.screen);
  }

  /** Opens a slot that this window shares, which must show what the model says. */
  async look(window, slot = pick(this.slotsOf(window), this.random)) {
    if (!slot) return NONE;
    const state = await this.open(window, slot);
    assert.ok(this.slots.get(slot).has(state), `${slot} shows ${state}, not ${[...this.slots.get(slot)]}`);
    return state;
  }

  slotsOf({ workspace }) {
    return [...this.slots.keys()].filter((slot) => !slot.startsWith(workspace ? 'none' : 'shared'));
  }

  async start(window) {
    const intent = pick(STARTS, this.random);
    await window.insist(intent);
    if (intent.type === 'start') this.honest.add(window.screen.id);
    this.noteScreen(window);
  }

  async play(window) {
    const { game, isComputersTurn, view } = window.screen;
    // Three columns end a game soon, and the others are tried now and then.
    const open = [...'1234567'].filter((each) => !(view.position?.split(each).length > 6));
    const column = pick(this.random(4) === 0 ? open : open.slice(0, 3), this.random);
    if (game === 'simp-city') return window.build(1);
    if (!isComputersTurn) return window.move(column);
    const before = stateOf(window.screen);
    await window.send('resumeThinking');
    if (stateOf(window.screen) !== before || window.isKilled) return;
    await window.workers.answer(column);
    await window.wait(1500);
  }

  /** The window's picture may be stale. A move from it must then change nothing. */
  async move(window) {
    const before = stateOf(window.screen);
    if (before === NONE) return this.start(window);
    const slot = slotOf(window);
    const truth = this.slots.get(slot);
    await this.play(window);
    if (this.isFaulty || truth.has(before)) return this.noteScreen(window);
    assert.deepEqual([stateOf(window.screen)], [...truth], 'a stale move was played');
    this.counts.stale++;
  }

  /** Kills the host at any one of the file operations of a move, or after them. Only that move may be lost. */
  async kill(window) {
    this.counts.kills++;
    if (this.isFaulty) {
      const written = this.machine.files.logLines.join();
      for (const id of this.finished.keys())
        if (!written.includes(`"result","id":"${id}"`)) this.uncertain.add(id);
      return window.restart();
    }
    const before = await this.look(window);
    if (before === NONE) return window.restart();
    const [slot, { id }, moves] = [slotOf(window), window.screen, movesOf(window.screen)];
    window.operationsLeft = this.random(16);
    await this.play(window);
    const [shown, wasEndingShown] = [stateOf(window.screen), Boolean(window.screen.outcome)];
    await window.restart();
    const after = await this.open(window, slot);
    // A past day's attempt leaves its slot once it is finished.
    if (!isRunning(window.screen)) {
      await window.send({ type: 'openResult', id });
      assert.equal(window.screen.id, id);
      this.finished.set(id, window.screen.practice === null);
      this.made(slot, NONE);
      return window.go('menu');
    }
    assert.equal(window.screen.id, id);
    assert.ok(window.screen.outcome || (!wasEndingShown && [before, `${id} ${moves + 1}`].includes(after)));
    this.counts.lastMoveLost += Number(after === before && shown !== before);
    this.noteScreen(window);
  }

  async meddle(window) {
    if ((await this.look(window)) === NONE) return;
    const [slot, intent] = [slotOf(window), pick(['save', 'load', 'undo', 'hint', 'exit'], this.random)];
    this.honest.delete(window.screen.id);
    await window.insist(intent);
    await window.answer(0);
    if (intent === 'exit' && !slot.startsWith('all')) this.made(slot, NONE);
    this.honest.delete(window.screen.id);
    this.noteScreen(window);
  }

  /** Whatever is done while reads are slow or refused, in a new host or not, must come out as if they were not. */
  async slowRead(window) {
    const span = 1000 + this.random(6000);
    this.machine.blockReads(pick(['slow', 'refused'], this.random), span);
    if (this.random(2) && !this.isFaulty) await window.restart();
    await this[pick(['look', 'move', 'daily'], this.random)](window);
    await window.wait(span);
    this.counts.slowReads++;
  }

  /** Today's attempt must go on from where it was. */
  async daily(window) {
    const before = this.slots.get(`all simp-city.${this.today}.city`) ?? new Set([NONE]);
    // Sent as a command, since the page's intent is dropped if the game on screen has changed.
    await window.finish(window.app.command({ type: 'daily' }));
    if (window.snapshot.question) await window.answer(0);
    assert.ok(before.has(NONE) || before.has(stateOf(window.screen)), 'the daily was written over');
    this.noteScreen(window);
  }

  /** The second machine plays today's island, or one side's digest replaces the other's, as Settings Sync does. */
  async sync(window) {
    const { away } = this;
    away.machine.time = this.machine.time;
    if (this.random(4) === 0) {
      await away.send({ type: 'daily', kind: 'island' });
      await away.build();
      this.daysAway.add(this.today);
    }
    const [from, to] = this.random(2) ? [window, away] : [away, window];
    await this.copyDigest(from, to);
    this.counts.syncs++;
  }

  async copyDigest(from, to) {
    to.machine.global.data[SYNCED_KEY] = structuredClone(from.machine.global.data[SYNCED_KEY]);
    await to.wait(2500);
  }

  /** Two rounds bring the machines level, and a third writes nothing. */
  async checkSync(window) {
    const round = async () => {
      await this.copyDigest(this.away, window);
      await this.copyDigest(window, this.away);
      return JSON.stringify([this.machine, this.away.machine].map(({ global }) => global.data[SYNCED_KEY]));
    };
    await round();
    await round();
    const writes = this.away.machine.global.writes;
    assert.equal(await round(), await round());
    assert.equal(this.away.machine.global.writes, writes);
    await window.go('menu');
    for (const { date, island } of window.screen.week) {
      assert.equal(island !== null, this.daysAway.has(date) && !this.daysCleared.has(date), date);
      this.counts.daysSynced += Number(island !== null);
    }
  }

  /** It comes back after days, and then hides again in the middle of today's daily. */
  async wake() {
    const { idle } = this;
    idle.app.setVisible(true);
    for (const [date, id] of this.daysHere) {
      await idle.send({ type: 'go', to: { name: 'calendar', date } });
      if (!this.uncertain.has(id) && !this.slots.has(`all simp-city.${date}.city`))
        assert.equal(idle.screen.day.runningTurns.city, null, `${date} came back`);
    }
    await this.daily(idle);
    if (isRunning(idle.screen)) await this.move(idle);
    idle.app.setVisible(false);
    await idle.wait(0);
    this.counts.wakings++;
  }

  async uninstall() {
    const all = [...this.windows, this.idle];
    // A folder's games come back from its memento, which a restart mends if this model has damaged it.
    for (const window of all) await window.restart();
    for (const window of all) await window.send('close');
    await this.settle();
    for (const window of all) window.boot();
    this.machine.files.texts.clear();
    for (const window of all) await window.restart();
    this.counts.uninstalls++;
    await this.check();
  }

  fault() {
    Object.assign(
      pick(this.stores, this.random),
      pick([{ failure: 'the disk is full' }, { isStuck: true }], this.random),
    );
    this.counts.faults++;
  }

  recover() {
    pick(this.stores, this.random).recover();
  }

  /** A memento is only a copy, so damage to a value that has a file must cost nothing. */
  damage(window) {
    const line = `${pick(DAMAGED_LINES, this.random)}${this.random(2) ? '' : this.counts.damages}`;
    const key = pick(['bookmark', 'saved.simp-city', 'running.connect-four'], this.random);
    if (this.random(2))
      this.machine.files.texts.set(
        `records/${this.counts.clearings}-damaged${this.counts.damages}.jsonl`,
        `${line}\n`,
      );
    else if (window.workspace) window.workspace.data[key] = line;
    this.counts.damages++;
  }

  async settle() {
    for (const store of this.stores) store.recover();
    for (const window of this.windows) await window.wait(RECOVERY_MS);
  }

  async clear(window) {
    await window.insist('clearRecords');
    await this.settle();
    for (const id of this.finished.keys()) this.uncertain.add(id);
    this.finished.clear();
    this.daysHere.clear();
    for (const date of this.daysAway) this.daysCleared.add(date);
    this.counts.clearings++;
  }

  /** Once storage works again, a new window and all the old ones must agree with the model. */
  async check() {
    await this.settle();
    this.isFaulty = false;
    const newcomer = await this.windows[0].another({ folder: 'shared' });
    for (const window of [newcomer, ...this.windows])
      for (const slot of this.slotsOf(window)) this.made(slot, await this.look(window, slot));

    await newcomer.send('exportRecords');
    const lines = newcomer.file.split('\n').filter((line) => line.startsWith('{"kind":"result"'));
    const results = lines.map((line) => JSON.parse(line));
    const logged = new Set(results.map(({ id }) => id));
    const certain = [...this.finished.keys()].filter((id) => !this.uncertain.has(id));
    assert.deepEqual(
      certain.filter((id) => !logged.has(id)),
      [],
      'lost',
    );
    assert.deepEqual(
      [...logged].filter((id) => !this.finished.has(id)),
      [],
      'never finished, or cleared',
    );
    for (const result of results.slice(-5)) assert.ok(openRecord({ ...result, undone: [] }).ok);

    const counted = await this.rankedGamesIn(newcomer);
    const least = certain.filter((id) => this.honest.has(id)).length;
    const most = [...this.finished.values()].filter(Boolean).length;
    const firsts = results.filter(({ id, at }) => !results.some((other) => other.id === id && other.at < at));
    assert.deepEqual(
      firsts.filter(({ id, practice }) => practice && this.honest.has(id) && !this.uncertain.has(id)),
      [],
      'played without help, but practice',
    );
    assert.ok(least <= counted && counted <= most, `${counted} ranked games, not ${least} to ${most}`);
    this.counts.honest += least;
    for (const window of this.windows) {
      assert.equal(await this.rankedGamesIn(window), counted);
      assert.deepEqual(
        window.problems,
        [],
        window.errors.find((text) => text.includes('    at ')),
      );
    }
  }

  async rankedGamesIn(window) {
    await window.go('setup', 'connect-four');
    const [{ wins, draws, losses }] = window.screen.levels;
    await window.send({ type: 'go', to: { name: 'scores', ruleSet: `2x2:${SMALL_CITY.buildings}` } });
    const { ruleSet, statistics } = window.screen;
    return wins + draws + losses + (ruleSet.startsWith('2x2') ? statistics.games : 0);
  }

  /** A new day has a new daily. Those that are finished or ended leave the model. */
  nextDay() {
    // Each starts at noon, so that none ends in the middle of a step.
    this.machine.time = this.noon += 86_400_000;
    for (const [slot, [state]] of this.slots)
      if (slot.startsWith('all') && (state === NONE || state.endsWith(' 0'))) this.slots.delete(slot);
  }
}

describe('three windows with faulty storage, against a model', () => {
  it(`lose no game in progress, and lose and double no result, over ${STEPS} random steps`, async function () {
    this.timeout(STEPS * 50);
    const run = new Run();
    const calm = ['start', 'look', 'look', 'meddle', 'meddle', 'kill', 'kill', 'damage', 'slowRead', 'sync'];
    const faulty = [...calm, 'fault', 'fault', 'recover', 'recover', 'recover', 'recover'];
    for (const window of [...run.windows, run.idle, run.away]) await window.restart();
    for (let step = 1; step <= STEPS; step++) {
      const window = pick(run.windows, run.random);
      await run[run.random(4) === 0 ? pick(run.isFaulty ? faulty : calm, run.random) : 'move'](window);
      await window.wait(pick([0, 0, 0, 400, 2500], run.random));
      window.messages.splice(0, window.messages.length - 1);
      window.workers.all.splice(0, window.workers.all.length - 1);
      if (step % SPELL > 0) continue;
      await run.check();
      await run.checkSync(window);
      if (step % (3 * SPELL) === 0) await run.uninstall();
      if (step % (8 * SPELL) === 0) await run.clear(window);
      run.nextDay();
      if (step % (5 * SPELL) === SPELL) await run.wake();
      for (const each of [run.idle, run.away]) each.messages.splice(0, each.messages.length - 1);
      run.isFaulty = step % (2 * SPELL) > 0;
    }
    assert.ok(Object.values(run.counts).every(Boolean), JSON.stringify(run.counts));
  });
});
