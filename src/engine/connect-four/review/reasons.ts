// Says in a player's words what is right or wrong with a move.
import { otherSeat, type Seat } from '../../game';
import { counted, listed } from '../../words';
import { unwrap } from '../../result';
import type { ExactRating } from '../advice';
import { BOARD, COLUMNS, landing, threatsOf, type Column } from '../board';
import { drop, formatColumn, type ConnectFourState } from '../rules';
import type { WinningLine } from './types';

export interface RatedColumn {
  readonly column: Column;
  readonly rating: ExactRating;
}

export interface Fault {
  /** Follows a subject, as in "Column 3 misses a win in 2". */
  readonly phrase: string;
  /** How to avoid this kind of fault. It names no column. */
  readonly tip: string;
}

/** A person can be expected to see a win of up to this many moves. */
const NEAR_WIN = 4;

const TIPS = {
  ownFour: 'Before anything else, look for a four of your own.',
  block: 'Before each move, check whether your opponent can make four.',
  squareAbove: 'Before you drop a disc, look at the square above it.',
  trap: 'Stop a line while it has two discs and room to grow, since you can block only one threat at a time.',
  forcing: 'Look for a threat that forces a block, and then for a move that makes two threats at once.',
  keepThreat: 'Leave the square under your own threat for your opponent to fill.',
  centre: 'Start near the centre, where a disc is part of the most lines.',
  plan: 'Play out the winning line, and see which threat decides it.',
};

const after = (state: ConnectFourState, column: Column): ConnectFourState => unwrap(drop(state, column));
const columnName = (column: Column): string => `column ${formatColumn(column)}`;
const opponentName = ({ options, toMove }: ConnectFourState): string => options.colours[otherSeat(toMove)];

/** The columns where this seat would make four with its next disc. */
function winningColumns({ discs }: ConnectFourState, seat: Seat): Column[] {
  const threats = threatsOf(discs, seat);
  return COLUMNS.filter((column) => threats.some((square) => square === landing(discs, column)));
}

/** Whether the square above this column's next disc is a threat of this seat's. */
function isUnderThreat({ discs }: ConnectFourState, column: Column, seat: Seat): boolean {
  const square = landing(discs, column);
  return square !== null && threatsOf(discs, seat).includes(square - BOARD.width);
}

/** Describes two threats that the player who has just moved holds, if one block cannot stop both. */
function doubleThreat(state: ConnectFourState): string | undefined {
  const seat = otherSeat(state.toMove);
  const columns = winningColumns(state, seat);
  if (columns.length > 1) {
    const count = columns.length === 2 ? 'two' : 'several';
    return `${count} threats at once, in columns ${listed(columns.map(formatColumn))}`;
  }
  const isStacked = columns.length === 1 && isUnderThreat(state, columns[0], seat);
  return isStacked ? `two threats in ${columnName(columns[0])}, one above the other` : undefined;
}

/** How a win is forced, from the position before the loser's last move and the column that then makes four. */
export function finishOf(state: ConnectFourState, column: Column): string {
  const [loser, winner] = [state.options.colours[state.toMove], opponentName(state)];
  const trap = doubleThreat(state);
  return trap
    ? `That line ends when ${winner} has ${trap}.`
    : `That line ends when ${loser} has no safe move, and plays under ${winner}’s threat in ${columnName(column)}.`;
}

/** Why a column is as good as any, as a phrase that follows a subject. */
export function meritOf(state: ConnectFourState, { column, rating }: RatedColumn): string {
  const { verdict, moves } = rating;
  const opponent = opponentName(state);
  if (moves === 1) return verdict === 'win' ? 'makes four in a row' : `cannot stop ${opponent} making four`;
  const trap = verdict === 'win' && moves === 2 && doubleThreat(after(state, column));
  if (trap) return `makes ${trap}`;

  const defence = defenceOf(state, column);
  if (verdict === 'loss') {
    return `${defence ?? 'holds out for now'}, but ${opponent} can force a win in ${counted(moves, 'move')}`;
  }
  const outlook = verdict === 'win' ? `leads to a win in ${counted(moves, 'move')}` : 'holds the draw';
  return defence ? `${defence} and ${outlook}` : outlook;
}

function defenceOf(state: ConnectFourState, column: Column): string | undefined {
  const opponent = otherSeat(state.toMove);
  if (winningColumns(state, opponent).includes(column)) return `blocks ${opponentName(state)}’s four`;
  const hadOpponentPlayed = after({ ...state, toMove: opponent }, column);
  return (
    doubleThreat(hadOpponentPlayed) && `takes the square that ${opponentName(state)} needs for two threats`
  );
}

/** What is wrong with a move that is worse than the best. */
export function faultOf(
  state: ConnectFourState,
  played: RatedColumn,
  best: RatedColumn,
  playedLine: WinningLine | null,
): Fault {
  const reply = playedLine?.columns[1];
  const canWin = best.rating.verdict === 'win';
  if (canWin && best.rating.moves === 1) {
    return { phrase: `misses four in a row in ${columnName(best.column)}`, tip: TIPS.ownFour };
  }
  const loses = played.rating.verdict === 'loss' && reply !== undefined;
  if (loses && played.rating.moves <= 2) return quickLoss(state, played, reply);
  const win = `a win in ${counted(best.rating.moves, 'move')}`;
  if (canWin && best.rating.moves <= NEAR_WIN) {
    return { phrase: `misses ${win}, starting in ${columnName(best.column)}`, tip: TIPS.forcing };
  }

  const opponent = opponentName(state);
  const loss = `lets ${opponent} force a win in ${counted(played.rating.moves, 'move')}`;
  const result = {
    win: `takes ${played.rating.moves} moves to win, where ${best.rating.moves} were enough`,
    draw: `gives up ${win} for a draw`,
    loss: {
      win: `gives up ${win} and ${loss}`,
      draw: `gives up the draw and ${loss}`,
      loss: `${loss} instead of ${best.rating.moves}`,
    }[best.rating.verdict],
  }[played.rating.verdict];

  if (isUnderThreat(state, played.column, state.toMove)) {
    const mover = state.options.colours[state.toMove];
    return {
      phrase: `lets ${opponent} block ${mover}’s threat just above it, which ${result}`,
      tip: TIPS.keepThreat,
    };
  }
  if (isWideOpening(state, played.column, best.column)) return { phrase: result, tip: TIPS.centre };
  return { phrase: result, tip: TIPS.plan };
}

function isWideOpening(state: ConnectFourState, played: Column, best: Column): boolean {
  const fromCentre = (column: Column): number => Math.abs(column - (BOARD.width - 1) / 2);
  const isFirstDisc = state.played.length < 2;
  return isFirstDisc && fromCentre(best) <= 1 && fromCentre(played) > fromCentre(best);
}

/** The fault of a move that loses in one or two. */
function quickLoss(state: ConnectFourState, { column, rating }: RatedColumn, reply: Column): Fault {
  const opponent = opponentName(state);
  if (rating.moves === 1) {
    const [unblocked] = winningColumns(state, otherSeat(state.toMove)).filter((each) => each !== column);
    return unblocked === undefined
      ? { phrase: `lets ${opponent} make four by dropping on top of it`, tip: TIPS.squareAbove }
      : { phrase: `does not block ${opponent}’s four in ${columnName(unblocked)}`, tip: TIPS.block };
  }
  const trap = doubleThreat(after(after(state, column), reply));
  return trap
    ? { phrase: `lets ${opponent} play ${columnName(reply)} and make ${trap}`, tip: TIPS.trap }
    : { phrase: `leaves no safe move once ${opponent} plays ${columnName(reply)}`, tip: TIPS.plan };
}
