// Random sequences of everything that a player can do, checked against a model: lists of moves, running and saved.
import assert from 'node:assert/strict';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { GAMES } from '../../../src/engine/games';
import { openRecord } from '../../../src/engine/match';
import { pick, seededRandom } from '../../../src/engine/random';
import { COMMANDS } from '../../../src/extension/vscode/commands';
import { scaled, SEED } from '../../support/runs';
import { TestWindow } from '../../support/window';

const STEPS = scaled(4000);

const OPTIONS = {
  'simp-city': [undefined, { width: 2, height: 3, buildings: ['BCH', 'HSE', 'SHP', 'PRK', 'MON'] }],
  'connect-four': ['friend', 'easy'].flatMap((opponent) =>
    [0, 1].map((starter) => ({ opponent, starter, colours: ['Red', 'Green'] })),
  ),
  battleship: ['friend', 'best'].map((opponent) => ({ opponent, fleet: 'standard' })),
};
const HARMLESS_COMMANDS = [
  'mainMenu',
  'highScores',
  'howToPlay',
  'playBattleship',
  'continueGame',
  'hint',
  'clearRecords',
];

class Run {
  window = new TestWindow();
  random = seededRandom(SEED);
  running = new Map();
  saved = new Map();
  finished = new Set();
  /** The IDs of the games in the log. */
  results = new Set();
  /** The unfinished game that was on screen after the last step. */
  wasRunning;

  /** The model's record of the game on screen, replayed. */
  get match() {
    const { screen } = this.window;
    const record = screen.name === 'game' && this.running.get(screen.game);
    return record ? { ...openRecord(record).value, record } : undefined;
  }

  isComputersTurn(record) {
    const { game, state } = openRecord(record).value;
    return (
      !game.outcome(state) &&
      (record.options.opponent ?? 'friend') !== 'friend' &&
      game.seatToMove(state) === 1
    );
  }

  /** Answers the question that must be there exactly when moves are at stake. Tells whether to go ahead. */
  async confirm(id) {
    const [running, saved] = [this.running.get(id), this.saved.get(id)];
    const match = running && openRecord(running).value;
    const isSaved = (move, index) => saved?.id === running.id && saved.moves[index] === move;
    const wouldDropMoves = Boolean(
      match && !match.game.outcome(match.state) && !running.moves.every(isSaved),
    );
    assert.equal(this.window.snapshot.question !== null, wouldDropMoves);
    if (!wouldDropMoves) return true;
    const agrees = this.random(3) === 0;
    await this.window.answer(agrees ? 0 : null);
    return agrees;
  }

  async start() {
    const { id } = pick(GAMES, this.random);
    await this.window.send({ type: 'start', game: id, options: pick(OPTIONS[id], this.random) });
    if (await this.confirm(id))
      this.running.set(id, { ...this.window.workspace.data[`running.${id}`], moves: [], undone: [] });
  }

  async move() {
    const { window, match } = this;
    if (!match) return window.send('resume');
    if (window.screen.outcome) return this.finished.add(match.game.id);
    if (window.screen.handOverTo !== null) await window.send('takeSeat');
    const { game, state, record } = match;
    const text = game.formatMove(state, pick(game.legalMoves(state), this.random));
    this.wasRunning = record.id;
    if (this.isComputersTurn(record)) {
      await window.send('resumeThinking');
      await window.workers.answer(text);
    } else {
      await window.move(text);
    }
    const kept =
      text.startsWith('arrange') && record.moves.at(-1)?.startsWith('arrange')
        ? record.moves.slice(0, -1)
        : record.moves;
    this.running.set(game.id, { ...record, moves: [...kept, text], undone: [] });
  }

  async badMove() {
    const { match, window } = this;
    const [legal] = match?.game.legalMoves(match.state) ?? [];
    if (legal === undefined) return;
    await window.send(
      { type: 'move', text: match.game.formatMove(match.state, legal) },
      window.snapshot.snapshotRevision - 1,
    );
    await window.move(pick(['', '9', 'HSE z9', 'fire k1', 'place 7 a1:down'], this.random));
  }

  async wind(intent, step) {
    if (!this.match) return;
    const { record, game } = this.match;
    await this.window.insist(intent);
    const line = [...record.moves, ...record.undone];
    for (
      let length = record.moves.length + step;
      !game.hasSecrets && length >= 0 && length <= line.length;
      length += step
    ) {
      const wound = { ...record, moves: line.slice(0, length), undone: line.slice(length) };
      if (!this.isComputersTurn(wound) || length === line.length) return this.goOnFrom(wound);
    }
  }

  /** A game that has a result goes on as a separate one. */
  goOnFrom(record) {
    const { id } = this.window.screen;
    assert.equal(id !== record.id, this.results.has(record.id));
    this.running.set(record.game, id === record.id ? record : { ...record, id, origin: { kind: 'replay' } });
  }

  async save() {
    if (!this.match) return;
    await this.window.app.command(COMMANDS['simpCity.saveGame']);
    if (this.window.screen.outcome) return;
    const { game, record } = this.match;
    const isOtherSaved = (this.saved.get(game.id) ?? record).id !== record.id;
    assert.equal(this.window.snapshot.question !== null, isOtherSaved);
    if (isOtherSaved) await this.window.answer(0);
    this.saved.set(game.id, record);
  }

  async load() {
    const ids = GAMES.map(({ id }) => id).filter((id) => this.saved.has(id));
    await this.window.send('load');
    if (ids.length === 0) return assert.equal(this.window.snapshot.question.title, 'No saved game');
    const choice = this.random(ids.length);
    if (ids.length > 1) await this.window.answer(choice);
    if (await this.confirm(ids[choice])) this.goOnFrom(this.saved.get(ids[choice]));
  }

  async exit() {
    const id = this.match?.game.id;
    if (!id) return;
    await this.window.send('exit');
    if (await this.confirm(id)) this.running.delete(id);
  }

  async command() {
    await this.window.app.command(COMMANDS[`simpCity.${pick(HARMLESS_COMMANDS, this.random)}`]);
    if (this.window.snapshot.question) await this.window.answer(pick([0, null], this.random));
    if (this.window.said === 'Records cleared.') this.results.clear();
  }

  async reopen() {
    await this.window.send('close');
    assert.ok(this.window.workers.all.slice(-1).every(({ isAlive }) => !isAlive));
    this.window.app.opened();
    await this.window.app.command(COMMANDS['simpCity.continueGame']);
  }

  async restart() {
    this.window.workers.all = [];
    await this.window.restart();
  }

  check() {
    const { window, match } = this;
    assert.deepEqual([window.errors, window.problems], [[], []]);
    for (const { id } of GAMES) {
      assert.deepEqual(window.workspace.data[`running.${id}`], this.running.get(id));
      assert.deepEqual(window.workspace.data[`saved.${id}`], this.saved.get(id));
    }
    if (window.screen.outcome && this.wasRunning === window.screen.id) this.results.add(window.screen.id);
    this.wasRunning = window.screen.outcome ? undefined : window.screen.id;
    if (match)
      assert.deepEqual(
        window.screen.view,
        match.game.view(match.state, window.screen.view.seat ?? undefined),
      );
    window.messages.splice(0, window.messages.length - 1);
  }
}

describe('the host, against a model', () => {
  it(`agrees over ${STEPS} random steps, with no exception, illegal state or lost save`, async function () {
    this.timeout(STEPS * 50);
    const run = new Run();
    const others = ['start', 'badMove', 'save', 'load', 'exit', 'command', 'reopen', 'restart'].map(
      (name) => () => run[name](),
    );
    others.push(
      () => run.wind('undo', -1),
      () => run.wind('redo', 1),
    );
    await run.restart();
    for (let step = 0; step < STEPS; step++) {
      // Calm spells let even the longest game reach its end.
      const isCalm = step % 500 >= 300 && run.match && !run.window.screen.outcome;
      await (isCalm || run.random(2) ? run.move() : pick(others, run.random)());
      await nextTurn();
      run.check();
    }
    assert.equal(run.finished.size, GAMES.length);
  });
});
