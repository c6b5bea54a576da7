// Judges one input by what the player could see before it, and by what it then did to the game.
import assert from 'node:assert/strict';
import { formatSquare } from '../../../src/engine/grid';
import type { Input } from './inputs';
import type { Sight, Target } from './sight';

/** The page, and the truth behind it. */
export interface Moment {
  sight: Sight;
  screen;
  /** The stored save of this kind of game. */
  saved;
}

export interface Step {
  before: Moment;
  input: Input;
  after: Moment;
  /** How long the hand-over or the screen after it had been on show. */
  age: { handOver: number; seat: number };
  /** Whether this press, and all since the last hand-over, repeat the one that passed it. */
  isRepeat: boolean;
}

const [HAND_OVER_MS, SEAT_MS] = [800, 500];

const confirms = (input: Input) => 'key' in input && ['Enter', 'Space'].includes(input.key);

/** The button that a player would say this input pressed. */
function pressed({ input, before: { sight } }: Step): Target | undefined {
  if ('click' in input) return sight.pointsOutsideModal ? undefined : sight.pointedAt;
  if (!('key' in input)) return undefined;
  if (sight.typed && !sight.isModal) return undefined;
  if (confirms(input) && sight.focused?.button) return sight.focused;
  return sight.buttons.find(({ key }) => key === input.key);
}

const presses = (step: Step, words: RegExp) => words.test(pressed(step)?.button ?? '');
const agreesTo = (step: Step, question: RegExp) =>
  question.test(step.before.sight.question ?? '') && pressed(step)?.isInQuestion && !presses(step, /Cancel/);
const isChord = ({ input }: Step, letter: string) =>
  'key' in input && input.key === `ControlOrMeta+${letter}`;
const undoes = (step: Step) => isChord(step, 'z') || presses(step, /Undo|Redo/);

/** The square that the input played at, if it was a way to play at one. */
function aimedAt(step: Step) {
  const { sight } = step.before;
  if (sight.isModal) return undefined;
  if ('click' in step.input) return sight.pointedAt?.square;
  return confirms(step.input) && !pressed(step) ? (sight.preview ?? 'a square with no preview') : undefined;
}

function* judgeSave(step: Step) {
  const [before, after] = [step.before.saved, step.after.saved];
  if (JSON.stringify(before) === JSON.stringify(after)) return;
  assert.equal(after?.id, step.before.screen.id, 'The save is not the game on show.');
  if (before && before.id !== after.id) {
    assert.ok(agreesTo(step, /Replace the saved game/), 'Another game’s save was replaced unasked.');
    yield 'a save replaced';
  } else {
    assert.ok(isChord(step, 's') || presses(step, /Save game/), 'The save changed without its button.');
    yield 'a save';
  }
}

function* judgeModal(step: Step) {
  const { before, after, input } = step;
  if (before.sight.question && confirms(input) && presses(step, /Cancel/))
    yield 'a question cancelled by Enter';
  if (!before.screen.practice && after.screen.practice) {
    assert.ok(agreesTo(step, /practice game/), 'The game became practice without its button.');
    yield 'a game made practice';
  }
  if (
    !before.sight.isModal ||
    'pointAt' in input ||
    pressed(step) ||
    isChord(step, 's') ||
    isChord(step, 'z')
  )
    return;
  const state = ({ screen, sight }: Moment) => [screen.name, screen.view, sight.chosenOffer, sight.typed];
  assert.deepEqual(state(after), state(before), 'An input went past a question or a sheet.');
  if ('click' in input) {
    if (!before.sight.pointsOutsideModal || input.click === 2) return;
    assert.ok(!after.sight.isModal, 'A click outside left it open.');
    yield 'a modal closed by a click';
  } else if (input.key.length === 1) {
    assert.ok(after.sight.isModal, 'A key that is not its own closed it.');
    yield 'a key ignored by a modal';
  }
}

function* judgeCity(step: Step) {
  const { before, after } = step;
  if (after.screen.view.turn <= before.screen.view.turn || undoes(step)) return;
  const isBuilt = (label, at) => before.sight.labels[at].includes(', empty') && !label.includes(', empty');
  const built = after.sight.labels.filter(isBuilt).map((label) => label.split(',', 2).join());
  assert.deepEqual(built, [`${aimedAt(step)}, ${before.sight.chosenOffer}`], 'Not what was shown was built.');
  yield `a move by ${'click' in step.input ? 'click' : before.sight.typed ? 'typing' : 'cursor'}`;
}

function* judgeFour(step: Step) {
  const [before, after] = [step.before, step.after].map(({ screen }) => screen.view.position);
  if (after.length <= before.length || undoes(step)) return;
  const { input } = step;
  const digit = 'key' in input && /^\d$/.test(input.key) ? input.key : undefined;
  const shown = digit ?? /column (\d)/i.exec(aimedAt(step) ?? pressed(step)?.button ?? '')?.[1];
  assert.equal(after[before.length], shown, 'The disc fell in another column.');
  yield `a move by ${'click' in input ? 'click' : digit ? 'typing' : 'cursor'}`;
}

function* judgeHandOver(step: Step) {
  const { before, after, age } = step;
  if (after.screen.handOverTo !== null) assert.equal(after.sight.shipsOnShow, 0, 'A hand-over shows a ship.');
  const isDeaf =
    before.screen.handOverTo === null ? step.isRepeat && age.seat < SEAT_MS : age.handOver < HAND_OVER_MS;
  if (isDeaf) {
    assert.deepEqual(after.screen, before.screen, 'A hand-over took an input too soon.');
    if (confirms(step.input))
      yield `Enter too soon ${before.screen.handOverTo === null ? 'after' : 'at'} a hand-over`;
  }
  const key = 'key' in step.input ? step.input.key : '';
  if (
    before.screen.handOverTo === null &&
    age.seat < SEAT_MS &&
    /^[a-d]$/.test(key) &&
    !before.sight.isModal
  ) {
    assert.equal(after.sight.typed, before.sight.typed + key, 'A letter was lost after a hand-over.');
    yield 'typing at once after a hand-over';
  }
  if (before.screen.handOverTo === null) return;
  if (after.screen.handOverTo !== null) return assert.deepEqual(after.screen.view, before.screen.view);
  assert.ok(presses(step, /show my fleet/), 'A fleet was shown without its button.');
  yield 'a fleet shown';
}

function* judgeFleet(step: Step) {
  const [before, after] = [step.before, step.after].map(({ screen }) => screen.view);
  if (before.phase !== after.phase || before.toMove !== after.toMove) {
    assert.ok(presses(step, /Ready/), 'Placing ended without its button.');
    return yield 'a fleet made ready';
  }
  const [was, now] = [before, after].map(({ sides, toMove }) =>
    sides[toMove].ships.map(({ squares }) => squares),
  );
  const moved = now.filter((squares, ship) => squares.join() !== was[ship].join());
  if (moved.length === 0) return;
  if (presses(step, /Random|Clear|Take off|Rotate/)) return yield 'a fleet changed by a button';
  assert.ok(aimedAt(step), 'A fleet changed without its button.');
  const placed = moved.flat().map((square) => formatSquare(before, square));
  assert.equal(moved.length, 1);
  if ('click' in step.input) assert.ok(placed.includes(aimedAt(step)), 'The ship is not under the pointer.');
  else assert.deepEqual(placed, step.before.sight.ghostShip, 'The ship is not where its ghost was.');
  yield 'a ship placed';
}

function* judgeShot(step: Step) {
  const [before, after] = [step.before, step.after].map(({ screen }) => screen.view);
  const enemy = 1 - before.seat;
  const shots = after.sides[enemy].shots.slice(before.sides[enemy].shots.length);
  if (shots.length === 0) return;
  assert.deepEqual(
    shots.map(({ square }) => formatSquare(before, square)),
    [aimedAt(step)],
  );
  yield `a move by ${'click' in step.input ? 'click' : step.before.sight.typed ? 'typing' : 'cursor'}`;
}

/** Throws if the input did something that the player did not ask for. Otherwise names what it did of interest. */
export function* judge(step: Step): Generator<string> {
  const [before, after] = [step.before.screen, step.after.screen];
  yield* judgeSave(step);
  yield* judgeModal(step);
  if (after.name !== 'game') return;
  assert.equal(after.id, before.id, 'Another game has taken this one’s place.');
  if (before.game === 'simp-city') return yield* judgeCity(step);
  if (before.game === 'connect-four') return yield* judgeFour(step);
  yield* judgeHandOver(step);
  if (before.handOverTo === null) yield* before.view.phase === 'placing' ? judgeFleet(step) : judgeShot(step);
}
