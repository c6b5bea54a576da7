// The turns of Connect Four, and positions written as the columns played.
import { otherSeat, type Outcome, type Seat } from '../game';
import type { Square } from '../grid';
import { withItem } from '../lists';
import { ok, refuse, type Result } from '../result';
import { plainText, quoted, sentences, t } from '../words';
import { BOARD, COLUMNS, landing, linesOf, type Column, type Discs } from './board';
import type { ConnectFourOptions } from './options';

export interface ConnectFourState {
  readonly options: ConnectFourOptions;
  readonly discs: Discs;
  /** The place of each disc, oldest first. */
  readonly played: readonly Square[];
  readonly toMove: Seat;
  readonly winningLines: readonly (readonly Square[])[];
}

const LONGEST_POSITION_TEXT = 1000;
/** The words that the game itself shows before a position, in the player's language or in English. */
const POSITION_LABELS = [t`Position ${''}`, t`Columns played: ${''}`, 'position', 'columns played'];

/** The empty board. */
export function start(options: ConnectFourOptions): Result<ConnectFourState> {
  const discs = Array<null>(BOARD.width * BOARD.height).fill(null);
  return ok({ options, discs, played: [], toMove: options.starter, winningLines: [] });
}

/** A win is checked before a full board, since the last disc can make four. */
export function outcome({ winningLines, played, discs, toMove }: ConnectFourState): Outcome | undefined {
  if (winningLines.length > 0) return { kind: 'win', winner: otherSeat(toMove) };
  return played.length === discs.length ? { kind: 'draw' } : undefined;
}

/** The columns with room, while the game lasts. */
export function openColumns(state: ConnectFourState): Column[] {
  return outcome(state) ? [] : COLUMNS.filter((column) => landing(state.discs, column) !== null);
}

/** Drops the next player's disc. */
export function drop(state: ConnectFourState, column: Column): Result<ConnectFourState> {
  const square = landing(state.discs, column);
  if (square === null) return refuse('full', t`Column ${column + 1} is full. Choose another column.`);
  const discs = withItem(state.discs, square, state.toMove);
  return ok({
    options: state.options,
    discs,
    played: [...state.played, square],
    toMove: otherSeat(state.toMove),
    winningLines: linesOf(discs, state.toMove),
  });
}

/** Reads a digit from 1 to 7. */
export function parseColumn(text: string): Result<Column> {
  return /^[1-7]$/.test(text)
    ? ok(Number(text) - 1)
    : refuse('unreadable', t`${quoted(text)} is not a column. Use 1 to 7.`);
}

/** Writes a column as a digit from 1 to 7. */
export const formatColumn = (column: Column): string => String(column + 1);

/** Without case, spaces or punctuation. */
const bare = (text: string): string => text.toLowerCase().replace(/[\s\p{P}`<>\u2212]/gu, '');

/** Finds the moves of a position such as "4453", alone, in a list, or in a solver's address. Replaying checks them. */
export function parsePosition(text: string): Result<string[]> {
  const advice = t`Type the columns played, such as 4453.`;
  if (text.length > LONGEST_POSITION_TEXT)
    return refuse('too-long', sentences(t`That text is far too long.`, advice));
  const plain = plainText(text);
  const found = /[?&#]pos=([^&#\s]*)/i.exec(plain)?.[1] ?? plain;
  const label = POSITION_LABELS.map(bare).find((each) => bare(found).startsWith(each)) ?? '';
  const moves = [...bare(found).slice(label.length)];
  if (moves.length === 0) return refuse('empty', sentences(t`No position was given.`, advice));
  if (moves.some((move) => !/\d/.test(move)))
    return refuse('unreadable', sentences(t`${quoted(plain)} is not a position.`, advice));
  return moves.length > BOARD.width * BOARD.height
    ? refuse('too-long', t`That is ${moves.length} moves, and the board has room for 42 discs.`)
    : ok(moves);
}

/** The columns played, such as "4453". */
export function formatPosition({ played }: ConnectFourState): string {
  return played.map((square) => formatColumn(square % BOARD.width)).join('');
}
