// Says in a player's words what is right or wrong with a move.
import { otherSeat, type Seat } from '../../game';
import { unwrap } from '../../result';
import { listed, sentences, t } from '../../words';
import type { ExactRating } from '../advice';
import { BOARD, COLUMNS, landing, threatsOf, type Column } from '../board';
import { drop, formatColumn, type ConnectFourState } from '../rules';
import type { WinningLine } from './types';
import { colourOf } from '../colour-names';

export interface RatedColumn {
  readonly column: Column;
  readonly rating: ExactRating;
}

export interface Fault {
  readonly caption: string;
  /** How to avoid this kind of fault. It names no column. */
  readonly tip: string;
}

/** A person can be expected to see a win of up to this many moves. */
const NEAR_WIN = 4;

const TIPS = {
  ownFour: t`Before anything else, look for a four of your own.`,
  block: t`Before each move, check whether your opponent can make four.`,
  squareAbove: t`Before you drop a disc, look at the square above it.`,
  trap: t`Stop a line while it has two discs and room to grow, since you can block only one threat at a time.`,
  forcing: t`Look for a threat that forces a block, and then for a move that makes two threats at once.`,
  keepThreat: t`Leave the square under your own threat for your opponent to fill.`,
  centre: t`Start near the centre, where a disc is part of the most lines.`,
  plan: t`Play out the winning line, and see which threat decides it.`,
};

const after = (state: ConnectFourState, column: Column): ConnectFourState => unwrap(drop(state, column));

const opponentName = ({ options, toMove }: ConnectFourState): string => colourOf(options, otherSeat(toMove));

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
  const owner = opponentName(state);
  if (columns.length > 1)
    return t`${owner} then threatens columns ${listed(columns.map(formatColumn))} at once.`;
  const isStacked = columns.length === 1 && isUnderThreat(state, columns[0], seat);
  return isStacked
    ? t`${owner} then has two threats in column ${formatColumn(columns[0])}, one above the other.`
    : undefined;
}

/** How a win is forced, from the position before the loser's last move and the column that then makes four. */
export function finishOf(state: ConnectFourState, column: Column): string {
  const [loser, winner] = [colourOf(state.options, state.toMove), opponentName(state)];
  const trap = doubleThreat(state);
  return trap
    ? sentences(t`That line ends in a trap.`, trap)
    : t`That line ends when ${loser} has no safe move, and plays under ${winner}’s threat in column ${formatColumn(column)}.`;
}

/** Why a column is as good as any. A result that is more than a move away needs no singular. */
export function meritOf(state: ConnectFourState, { column, rating }: RatedColumn): string {
  const { verdict, moves } = rating;
  const opponent = opponentName(state);
  if (moves === 1)
    return verdict === 'win' ? t`It makes four in a row.` : t`It cannot stop ${opponent} making four.`;

  const trap = verdict === 'win' && moves === 2 && doubleThreat(after(state, column));
  if (trap) return sentences(t`It sets a trap.`, trap);

  const defence = defenceOf(state, column);
  if (verdict === 'loss')
    return sentences(
      defence ?? t`It holds out for now.`,
      t`${opponent} can still force a win in ${moves} moves.`,
    );
  return sentences(
    defence,
    verdict === 'win' ? t`It leads to a win in ${moves} moves.` : t`It holds the draw.`,
  );
}

function defenceOf(state: ConnectFourState, column: Column): string | undefined {
  const opponent = otherSeat(state.toMove);
  if (winningColumns(state, opponent).includes(column)) return t`It blocks ${opponentName(state)}’s four.`;
  const hadOpponentPlayed = after({ ...state, toMove: opponent }, column);
  return (
    doubleThreat(hadOpponentPlayed) &&
    t`It takes the square that ${opponentName(state)} needs for two threats.`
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
    return { caption: t`It misses four in a row in column ${formatColumn(best.column)}.`, tip: TIPS.ownFour };
  }
  const loses = played.rating.verdict === 'loss' && reply !== undefined;
  if (loses && played.rating.moves <= 2) return quickLoss(state, played, reply);
  if (canWin && best.rating.moves <= NEAR_WIN) {
    const caption = t`It misses a win in ${best.rating.moves} moves, starting in column ${formatColumn(best.column)}.`;
    return { caption, tip: TIPS.forcing };
  }

  const opponent = opponentName(state);
  const caption = describeChange(opponent, best.rating, played.rating);
  if (isUnderThreat(state, played.column, state.toMove)) {
    const cause = t`It lets ${opponent} block the threat just above it.`;
    return { caption: sentences(cause, caption), tip: TIPS.keepThreat };
  }
  return { caption, tip: isWideOpening(state, played.column, best.column) ? TIPS.centre : TIPS.plan };
}

/** What a move does to the result, where neither result is near. */
function describeChange(opponent: string, best: ExactRating, { verdict, moves }: ExactRating): string {
  if (verdict === 'win') return t`It takes ${moves} moves to win, where ${best.moves} were enough.`;
  if (verdict === 'draw') return t`It gives up a win in ${best.moves} moves for a draw.`;
  if (best.verdict === 'win')
    return t`It gives up a win in ${best.moves} moves and lets ${opponent} force a win in ${moves} moves.`;
  return best.verdict === 'draw'
    ? t`It gives up the draw and lets ${opponent} force a win in ${moves} moves.`
    : t`It lets ${opponent} force a win in ${moves} moves instead of ${best.moves}.`;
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
      ? { caption: t`It lets ${opponent} make four by dropping on top of it.`, tip: TIPS.squareAbove }
      : {
          caption: t`It does not block ${opponent}’s four in column ${formatColumn(unblocked)}.`,
          tip: TIPS.block,
        };
  }
  const trap = doubleThreat(after(after(state, column), reply));
  return trap
    ? {
        caption: sentences(t`It lets ${opponent} set a trap in column ${formatColumn(reply)}.`, trap),
        tip: TIPS.trap,
      }
    : {
        caption: t`It leaves no safe move once ${opponent} plays column ${formatColumn(reply)}.`,
        tip: TIPS.plan,
      };
}
