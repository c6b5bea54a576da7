// Battleship in words, which never give away where a ship afloat lies.
import { otherSeat, type Summary } from '../game';
import { formatSquare } from '../grid';
import { COMPUTER_SEAT, computerLevel, playerName, SEATS } from '../opponent';
import { sentences, t } from '../words';
import { shipSquares } from './layout';
import {
  isPlacing,
  outcome,
  seatToMove,
  sunkShips,
  type BattleshipMove,
  type BattleshipState,
} from './rules';

/** What a move did. */
export function announce(before: BattleshipState, move: BattleshipMove, after: BattleshipState): string {
  if (move.kind === 'arrange')
    return t`${move.layout.filter(Boolean).length} of ${move.layout.length} ships placed.`;
  if (move.kind === 'ready') return isPlacing(after) ? t`The fleet is ready.` : t`The battle begins.`;

  const seat = seatToMove(before);
  const target = after.sides[otherSeat(seat)];
  const ship = shipSquares(after, target.layout).findIndex((squares) => squares.includes(move.square));
  const square = formatSquare(after.sea, move.square);
  const result = ship < 0 ? t`miss` : t`hit`;
  const sunk = sunkShips(after, target)[ship] && after.fleet[ship].name;
  const isOver = outcome(after) !== undefined;

  if (!computerLevel(after.options)) {
    const [player, owner] = [seat, otherSeat(seat)].map((each) => playerName(after.options, each));
    return sentences(
      t`${player} fired at ${square}: ${result}.`,
      sunk && t`${owner}’s ${sunk} sank.`,
      isOver && t`${player} won.`,
    );
  }
  return seat === COMPUTER_SEAT
    ? sentences(
        t`The computer fired at ${square}: ${result}.`,
        sunk && t`Your ${sunk} sank.`,
        isOver && t`The computer won.`,
      )
    : sentences(
        t`You fired at ${square}: ${result}.`,
        sunk && t`The computer’s ${sunk} sank.`,
        isOver && t`You won.`,
      );
}

/** The ships afloat on each side. */
export function summary(state: BattleshipState): Summary {
  if (isPlacing(state)) return { status: t`Placing ships`, progress: t`placing ships`, details: [] };
  const afloat = state.sides.map((side) => sunkShips(state, side).filter((isSunk) => !isSunk).length);
  return {
    status: t`Ships afloat ${afloat[0]} – ${afloat[1]}`,
    progress: t`turn ${state.sides[0].shots.length + 1}`,
    details: SEATS.map((seat) => t`${playerName(state.options, seat)}: ${afloat[seat]} afloat`),
  };
}
