// Checks each claim in a review's sentences by playing it out under the rules.
import assert from 'node:assert/strict';
import type { ExactRating } from '../../../src/engine/connect-four/advice';
import { landing } from '../../../src/engine/connect-four/board';
import { costOf } from '../../../src/engine/connect-four/review/grading';
import { drop, openColumns, type ConnectFourState } from '../../../src/engine/connect-four/rules';
import { otherSeat } from '../../../src/engine/game';
import { unwrap } from '../../../src/engine/result';
import { nextStates } from './support';

/** A sentence is about dropping in `column`. */
export interface Subject {
  readonly state: ConnectFourState;
  readonly column: number;
  readonly ratings: readonly (ExactRating | null)[];
  readonly best: ExactRating;
}

export const after = (state: ConnectFourState, ...columns: number[]): ConnectFourState =>
  columns.reduce((current, column) => unwrap(drop(current, column)), state);
const passed = (state: ConnectFourState) => ({ ...state, toMove: otherSeat(state.toMove) });
const fours = (state: ConnectFourState) =>
  openColumns(state).filter((column) => after(state, column).winningLines.length > 0);
const columnsIn = (text: string) => [...text.matchAll(/\d/g)].map(([digit]) => Number(digit) - 1);
const is = (rating: ExactRating | null, verdict: string, moves: unknown = 0) =>
  rating?.verdict === verdict && rating.moves === Number(moves);
const own = ({ ratings, column }: Subject) => ratings[column];

/** In both, the threats belong to whoever has just moved. */
const threatensIn = (state: ConnectFourState, columns: string) =>
  columnsIn(columns).length > 1 && String(fours(passed(state))) === String(columnsIn(columns));
const hasStackedThreats = (state: ConnectFourState, column: number) =>
  fours(passed(state)).includes(column) && fours(after(state, column)).includes(column);

/** THEM stands for the opponent's colour, and US for the mover's. */
const withoutColours = (sentence: string, { options: { colours }, toMove }: ConnectFourState) =>
  sentence.replaceAll(colours[toMove], 'US').replaceAll(colours[otherSeat(toMove)], 'THEM');

const CLAIMS: Record<string, (subject: Subject, ...parts: string[]) => boolean> = {
  'makes four in a row': ({ state, column }) => fours(state).includes(column),
  'cannot stop THEM making four': ({ state }) => nextStates(state).every((next) => fours(next).length > 0),
  'sets a trap. US then threatens columns ([\\d, and]+) at once': ({ state, column }, columns) =>
    threatensIn(after(state, column), columns),
  'sets a trap. US then has two threats in column (\\d), one above the other': ({ state, column }, stack) =>
    hasStackedThreats(after(state, column), Number(stack) - 1),
  'blocks THEM’s four': ({ state, column }) => fours(passed(state)).includes(column),
  'takes the square that THEM needs for two threats': ({ state, column }) => {
    const next = after(passed(state), column);
    return fours(passed(next)).length > 1 || openColumns(next).some((each) => hasStackedThreats(next, each));
  },
  'holds out for now': (subject) =>
    subject.best.verdict === 'loss' && own(subject).moves > 1 && costOf(subject.best, own(subject)!) === 0,
  'leads to a win in (\\d+) moves': (subject, moves) => is(own(subject), 'win', moves),
  'holds the draw': (subject) => is(own(subject), 'draw') && is(subject.best, 'draw'),
  'THEM can still force a win in (\\d+) moves': (subject, moves) => is(own(subject), 'loss', moves),

  'misses four in a row in column (\\d)': ({ state, column }, missed) =>
    fours(state).includes(Number(missed) - 1) && !fours(state).includes(column),
  'does not block THEM’s four in column (\\d)': ({ state, column }, threat) =>
    [passed(state), after(state, column)].every((each) => fours(each).includes(Number(threat) - 1)),
  'lets THEM make four by dropping on top of it': ({ state, column }) =>
    fours(after(state, column)).includes(column),
  'lets THEM set a trap in column (\\d). THEM then threatens columns ([\\d, and]+) at once': (
    { state, column },
    reply,
    columns,
  ) => threatensIn(after(state, column, Number(reply) - 1), columns),
  'lets THEM set a trap in column (\\d). THEM then has two threats in column (\\d), one above the other': (
    { state, column },
    reply,
    stack,
  ) => hasStackedThreats(after(state, column, Number(reply) - 1), Number(stack) - 1),
  'leaves no safe move once THEM plays column (\\d)': ({ state, column }, reply) =>
    nextStates(after(state, column, Number(reply) - 1)).every((next) => fours(next).length > 0),
  'misses a win in (\\d) moves, starting in column (\\d)': (subject, moves, first) =>
    is(subject.ratings[Number(first) - 1], 'win', moves) && !is(own(subject), 'win', moves),
  'lets THEM block the threat just above it': ({ state, column }) => {
    const next = after(state, column);
    return landing(next.discs, column) !== null && fours(passed(next)).includes(column);
  },
  'takes (\\d+) moves to win, where (\\d+) were enough': (subject, slow, fast) =>
    is(own(subject), 'win', slow) && is(subject.best, 'win', fast),
  'gives up a win in (\\d+) moves for a draw': (subject, moves) =>
    is(subject.best, 'win', moves) && is(own(subject), 'draw'),
  'gives up a win in (\\d+) moves': ({ best }, moves) => is(best, 'win', moves),
  'gives up the draw': ({ best }) => is(best, 'draw'),
  'lets THEM force a win in (\\d+) moves instead of (\\d+)': (subject, fast, slow) =>
    is(own(subject), 'loss', fast) && is(subject.best, 'loss', slow),
  'lets THEM force a win in (\\d+) moves': (subject, moves) => is(own(subject), 'loss', moves),
};

export const CLAIM_KINDS = Object.keys(CLAIMS);

/** Fails unless the sentence is made only of known claims that are true. Returns their kinds. */
export function checkSentence(sentence: string, subject: Subject): string[] {
  let rest = withoutColours(sentence, subject.state);
  const kinds = CLAIM_KINDS.filter((kind) => {
    const match = new RegExp(kind).exec(rest);
    if (!match) return false;
    assert.ok(CLAIMS[kind](subject, ...match.slice(1)), `Untrue: ${sentence}`);
    rest = rest.replace(match[0], '#');
    return true;
  });
  assert.match(rest, /^It #( and #|\. (It )?#)*\.$/, `Unchecked: ${sentence}`);
  return kinds;
}

/** THEM is the winner. The state is the one before the loser's last move. */
const FINISHES: Record<string, (state: ConnectFourState, named: string, line: readonly number[]) => boolean> =
  {
    'in a trap. THEM then threatens columns ([\\d, and]+) at once': threatensIn,
    'in a trap. THEM then has two threats in column (\\d), one above the other': (state, stack) =>
      hasStackedThreats(state, Number(stack) - 1),
    'when US has no safe move, and plays under THEM’s threat in column (\\d)': (state, column, line) =>
      nextStates(state).every((next) => fours(next).length > 0) &&
      line.slice(-2).every((each) => each === Number(column) - 1),
  };

/** Fails unless the sentence truly says how a winning line ends. Returns its kind. */
export function checkFinish(sentence: string, state: ConnectFourState, line: readonly number[]): string {
  for (const [kind, isTrue] of Object.entries(FINISHES)) {
    const match = new RegExp(`^That line ends ${kind}\\.$`).exec(withoutColours(sentence, state));
    if (!match) continue;
    assert.ok(isTrue(state, match[1], line), `Untrue: ${sentence}`);
    return kind;
  }
  assert.fail(`Unchecked: ${sentence}`);
}
