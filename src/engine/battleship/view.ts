// What one seat sees of a Battleship game. This is the only way out of the host for a ship's position.
import type { Seat } from '../game';
import { allSquares, type Size, type Square } from '../grid';
import { playerName, SEATS } from '../opponent';
import { HEADINGS, misfit, shipSquares, type ShipPlacement, type Heading } from './layout';
import type { ShipType } from './options';
import { clearSquares, isPlacing, outcome, seatToMove, sunkShips, type BattleshipState } from './rules';

export interface ShipView extends ShipType {
  /** Null while the ship is unplaced, or afloat and somebody else's. */
  readonly placement: ShipPlacement | null;
  /** Empty whenever `placement` is null. */
  readonly squares: readonly Square[];
  readonly isSunk: boolean;
}

export interface Shot {
  readonly square: Square;
  readonly isHit: boolean;
}

/** One player's grid. */
export interface SideView {
  readonly owner: string;
  readonly ships: readonly ShipView[];
  /** The shots fired at this grid, oldest first. */
  readonly shots: readonly Shot[];
  /** Under no touching: the unfired squares around sunk ships, in reading order. A shot there is refused. */
  readonly clear: readonly Square[];
}

export interface BattleshipView extends Size {
  readonly phase: 'placing' | 'battle' | 'over';
  /** Ships may not share a side or a corner. */
  readonly noTouching: boolean;
  /** The seat that is looking; null for an onlooker. */
  readonly seat: Seat | null;
  readonly toMove: Seat;
  /** By seat. */
  readonly sides: readonly SideView[];
  /** For the seat that is placing: by ship and heading, the first squares from which it fits. */
  readonly fits: readonly Readonly<Record<Heading, readonly Square[]>>[];
}

/** The view from a seat: its own ships, all shots, and ships that have sunk. The end reveals the rest. */
export function viewOf(state: BattleshipState, seat: Seat | undefined): BattleshipView {
  const isOver = outcome(state) !== undefined;
  const toMove = seatToMove(state);
  return {
    ...state.sea,
    noTouching: state.noTouching,
    phase: isOver ? 'over' : isPlacing(state) ? 'placing' : 'battle',
    seat: seat ?? null,
    toMove,
    sides: SEATS.map((owner) => sideView(state, owner, isOver || owner === seat)),
    fits: isPlacing(state) && seat === toMove ? fitsOf(state, seat) : [],
  };
}

/** One grid. Its ships afloat are left out unless `isRevealed`. */
export function sideView(state: BattleshipState, owner: Seat, isRevealed: boolean): SideView {
  const side = state.sides[owner];
  const squares = shipSquares(state, side.layout);
  const sunk = sunkShips(state, side);
  const covered = squares.flat();
  return {
    owner: playerName(state.options, owner),
    ships: state.fleet.map((type, ship) => ({
      ...type,
      ...(isRevealed || sunk[ship]
        ? { placement: side.layout[ship], squares: squares[ship] }
        : { placement: null, squares: [] }),
      isSunk: sunk[ship],
    })),
    shots: side.shots.map((square) => ({ square, isHit: covered.includes(square) })),
    clear: clearSquares(state, side),
  };
}

function fitsOf(state: BattleshipState, seat: Seat): BattleshipView['fits'] {
  const { sea, fleet, sides } = state;
  return fleet.map((_, ship) => {
    const [across, down] = HEADINGS.map((heading) =>
      allSquares(sea).filter((first) => !misfit(state, sides[seat].layout, ship, { first, heading })),
    );
    return { across, down };
  });
}
