// Battleship in words, which never give away where a ship afloat lies.
import { otherSeat, type Seat, type Summary } from '../game';
import { formatSquare } from '../grid';
import { computerLevel } from '../opponent';
import { counted } from '../words';
import { shipSquares } from './layout';
import {
  isPlacing,
  outcome,
  seatToMove,
  sunkShips,
  type BattleshipMove,
  type BattleshipState,
} from './rules';
import { playerName } from './view';

const SEATS = [0, 1] as const;

/** Who a sentence is about: "You", "The computer" or "Player 2". */
export const subject = (state: BattleshipState, seat: Seat): string =>
  computerLevel(state.options) ? ['You', 'The computer'][seat] : playerName(state, seat);

const possessive = (state: BattleshipState, seat: Seat): string =>
  computerLevel(state.options) ? ['Your', 'The computer’s'][seat] : `${playerName(state, seat)}’s`;

/** Two ships of one name are told apart by the order in which they sink. */
function sunkName({ fleet }: BattleshipState, sunk: readonly boolean[], ship: number): string {
  const { name } = fleet[ship];
  const twin = fleet.findIndex((other, index) => index !== ship && other.name === name);
  return twin < 0 ? name : `${sunk[twin] ? 'second' : 'first'} ${name}`;
}

/** What a move did. */
export function announce(before: BattleshipState, move: BattleshipMove, after: BattleshipState): string {
  const seat = seatToMove(before);
  if (move.kind === 'arrange')
    return `${move.layout.filter(Boolean).length} of ${move.layout.length} ships placed.`;
  if (move.kind === 'ready')
    return `${possessive(after, seat)} fleet is ready.${isPlacing(after) ? '' : ' The battle begins.'}`;

  const target = after.sides[otherSeat(seat)];
  const ship = shipSquares(after, target.layout).findIndex((squares) => squares.includes(move.square));
  const sunk = sunkShips(after, target);
  return [
    `${subject(after, seat)} fired at ${formatSquare(after.sea, move.square)}: ${ship < 0 ? 'miss' : 'hit'}.`,
    sunk[ship] && `${possessive(after, otherSeat(seat))} ${sunkName(after, sunk, ship)} sank.`,
    outcome(after) && `${subject(after, seat)} won.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The ships afloat on each side. */
export function summary(state: BattleshipState): Summary {
  if (isPlacing(state)) return { status: 'Placing ships', progress: 'placing ships', details: [] };
  const afloat = state.sides.map((side) => sunkShips(state, side).filter((isSunk) => !isSunk).length);
  return {
    status: `Ships afloat ${afloat[0]} – ${afloat[1]}`,
    progress: `turn ${state.sides[0].shots.length + 1}`,
    details: SEATS.map((seat) => `${playerName(state, seat)}: ${counted(afloat[seat], 'ship')} afloat`),
  };
}
