// Three windows play at random while writes fail and hang and data is damaged. The model is the set of finished games.
import assert from 'node:assert/strict';
import { openRecord } from '../../../src/engine/match';
import { pick, seededRandom } from '../../../src/engine/random';
import { scaled, SEED } from '../../support/runs';
import { Machine, MemoryMemento } from '../../support/storage';
import { TestWindow } from '../../support/window';

const STEPS = scaled(4000);
/** Long enough for stuck writes to time out and be tried again. */
const RECOVERY_MS = 20_000;
const STEPS_BETWEEN_CHECKS = 400;

const SMALL_CITY = { width: 2, height: 2, buildings: ['BCH', 'FAC', 'HSE', 'SHP', 'HWY'] };
const STARTS = [
  ['simp-city', SMALL_CITY],
  ['simp-city', SMALL_CITY],
  ['connect-four', { opponent: 'easy', colours: ['Red', 'Green'], starter: 0 }],
];
const DAMAGED_LINES = [
  '{"kind":"result","id":"cut sh',
  '{"kind":"result","id":"x","at":1,"outcome":-1}',
  '\0\0',
];

class Run {
  random = seededRandom(SEED);
  machine = new Machine();
  disk = { data: {} };
  /** Two browser tabs on one folder, and a window with none. */
  windows = [
    ...[0, 1].map(() => ({ folder: 'shared', workspace: new MemoryMemento({}, this.disk) })),
    { hasFolder: false },
  ].map((options) => new TestWindow({ machine: this.machine, ...options }));
  stores = [
    this.machine.files,
    this.machine.global,
    ...this.windows.flatMap(({ workspace }) => workspace ?? []),
  ];

  /** Since the last clearing: each game's ID, with whether any window finished it as ranked. */
  finished = new Map();
  /** A window that has not yet seen a clearing may or may not log one of these again. */
  cleared = new Set();
  /** Games that only the window which started them has touched, and without help. */
  honest = new Map();
  counts = { results: 0, honest: 0, faults: 0, damages: 0, clearings: 0 };

  async start(window) {
    await window.start(...pick(STARTS, this.random));
    this.honest.set(window.screen.id, window);
  }

  async move(window) {
    if (window.screen.name !== 'game' || window.screen.outcome) return this.start(window);
    const { id, game, isComputersTurn, view } = window.screen;
    if (this.honest.get(id) !== window) this.honest.delete(id);
    // Three columns end a game soon. One that is full is refused, and the others are tried now and then.
    const column = String(1 + this.random(this.random(4) === 0 ? 7 : 3));
    if (game === 'simp-city') await window.build(1);
    else if (!isComputersTurn) await window.move(column);
    else if (view.position.split(column).length <= 6) {
      await window.send('resumeThinking');
      await window.workers.answer(column);
    }
    if (!window.screen.outcome) return;
    this.finished.set(id, this.finished.get(id) || window.screen.practice === null);
    this.counts.results++;
  }

  async meddle(window) {
    this.honest.delete(window.screen.id);
    await window.insist(pick(['save', 'load', 'undo', 'hint', 'exit', 'resume'], this.random));
    await window.answer(0);
    this.honest.delete(window.screen.id);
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

  damage(window) {
    const line = `${pick(DAMAGED_LINES, this.random)}${this.random(2) ? '' : this.counts.damages}`;
    const key = pick(['bookmark', 'saved.simp-city', 'running.connect-four'], this.random);
    if (this.random(2)) this.machine.files.texts.set(`log/damaged-${this.counts.damages}.jsonl`, `${line}\n`);
    else (window.workspace ?? this.machine.global).data[key] = line;
    this.counts.damages++;
  }

  async restart(window) {
    this.machine.files.recover();
    await window.wait(RECOVERY_MS);
    await window.restart();
  }

  async clear(window) {
    if (this.random(20) > 0) return;
    this.machine.files.recover();
    await window.insist('clearRecords');
    await window.wait(RECOVERY_MS);
    for (const id of this.finished.keys()) this.cleared.add(id);
    this.finished.clear();
    this.counts.clearings++;
  }

  /** Once storage works again, a new window and all the old ones must agree with the model. */
  async check() {
    for (const store of this.stores) store.recover();
    for (const window of this.windows) await window.wait(RECOVERY_MS);
    const newcomer = await this.windows[0].another();
    await newcomer.send('exportRecords');
    const results = newcomer.file
      .split('\n')
      .filter((line) => line.startsWith('{"kind":"result"'))
      .map((line) => JSON.parse(line));
    const logged = new Set(results.map(({ id }) => id));
    const certain = [...this.finished.keys()].filter((id) => !this.cleared.has(id));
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
    for (const result of results.slice(-5)) assert.ok(openRecord({ ...result, version: 1, undone: [] }).ok);

    const counted = await this.rankedGamesIn(newcomer);
    const least = certain.filter((id) => this.honest.has(id)).length;
    const most = [...this.finished.values()].filter(Boolean).length;
    const demoted = results.filter(({ id, practice }) => practice && this.honest.has(id));
    assert.deepEqual(demoted, [], 'played without help, but practice');
    assert.ok(least <= counted && counted <= most, `${counted} ranked games, not ${least} to ${most}`);
    this.counts.honest += least;
    for (const window of this.windows) {
      assert.equal(await this.rankedGamesIn(window), counted);
      assert.deepEqual(
        window.problems,
        [],
        window.errors.find((text) => text.includes(' at ')),
      );
      await window.send('resume');
    }
  }

  async rankedGamesIn(window) {
    await window.go('setup', 'connect-four');
    const [{ wins, draws, losses }] = window.screen.levels;
    await window.send({ type: 'go', to: { name: 'scores', ruleSet: `2x2:${SMALL_CITY.buildings}` } });
    return wins + draws + losses + window.screen.statistics.games;
  }
}

describe('three windows with faulty storage, against a model', () => {
  it(`lose and double no result over ${STEPS} random steps`, async function () {
    this.timeout(STEPS * 50);
    const run = new Run();
    const others = [
      'start',
      'meddle',
      'meddle',
      'fault',
      'recover',
      'recover',
      'recover',
      'damage',
      'restart',
      'clear',
    ];
    for (const window of run.windows) await window.restart();
    for (let step = 1; step <= STEPS; step++) {
      const window = pick(run.windows, run.random);
      await run[run.random(5) === 0 ? pick(others, run.random) : 'move'](window);
      await window.wait(pick([0, 0, 0, 400, 2500], run.random));
      if (step % STEPS_BETWEEN_CHECKS === 0) await run.check();
      window.messages.splice(0, window.messages.length - 1);
      window.workers.all.splice(0, window.workers.all.length - 1);
    }
    assert.ok(Object.values(run.counts).every(Boolean), JSON.stringify(run.counts));
  });
});
