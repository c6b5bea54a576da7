// The turns of Battleship: each player places a fleet, then they fire in turn.
import { otherSeat, type Outcome, type Seat } from '../game';
import { allSquares, formatSquare, type Square } from '../grid';
import { withItem } from '../lists';
import { computerLevel } from '../opponent';
import { ok, refuse, type Result } from '../result';
import { listed } from '../words';
import { berthsFor, misfit, parseLayout, SEA, shipSquares, type Layout } from './layout';
import { FLEETS, type BattleshipOptions, type ShipType } from './options';

/** One player's grid. */
export interface Side {
  readonly layout: Layout;
  readonly isReady: boolean;
  /** The shots fired at this grid, oldest first. */
  readonly shots: readonly Square[];
}

export interface BattleshipState {
  readonly options: BattleshipOptions;
  readonly fleet: readonly ShipType[];
  /** By seat. */
  readonly sides: readonly Side[];
}

/** The computer's layout as text, or null between friends. */
export type BattleshipSetup = string | null;

export type BattleshipMove =
  | { readonly kind: 'arrange'; readonly layout: Layout }
  | { readonly kind: 'ready' }
  | { readonly kind: 'fire'; readonly square: Square };

/** Empty grids, apart from the computer's. */
export function start(options: BattleshipOptions, setup: BattleshipSetup): Result<BattleshipState> {
  const fleet = FLEETS[options.fleet];
  const empty: Side = { layout: fleet.map(() => null), isReady: false, shots: [] };
  if (!computerLevel(options)) return ok({ options, fleet, sides: [empty, empty] });
  const layout = parseLayout(fleet, setup ?? '');
  if (!layout.ok || layout.value.includes(null))
    return refuse('bad-fleet', 'The computer’s fleet is incomplete.');
  return ok({ options, fleet, sides: [empty, { ...empty, layout: layout.value, isReady: true }] });
}

/** Whether a fleet has yet to be placed. */
export const isPlacing = ({ sides }: BattleshipState): boolean => sides.some((side) => !side.isReady);

/** Seat 0 places first and fires first. */
export function seatToMove(state: BattleshipState): Seat {
  const [first, second] = state.sides;
  if (isPlacing(state)) return first.isReady ? 1 : 0;
  return second.shots.length > first.shots.length ? 1 : 0;
}

/** For each ship of a side, whether it has gone down. */
export function sunkShips(fleet: readonly ShipType[], { layout, shots }: Side): boolean[] {
  return shipSquares(fleet, layout).map(
    (squares) => squares.length > 0 && squares.every((square) => shots.includes(square)),
  );
}

/** Whoever sinks the whole enemy fleet wins. */
export function outcome({ fleet, sides }: BattleshipState): Outcome | undefined {
  const loser = sides.findIndex((side) => sunkShips(fleet, side).every(Boolean));
  return loser < 0 ? undefined : { kind: 'win', winner: loser === 0 ? 1 : 0 };
}

/** The shots not yet fired. While placing: each berth for the next ship, or being ready. */
export function legalMoves(state: BattleshipState): BattleshipMove[] {
  const seat = seatToMove(state);
  if (outcome(state)) return [];
  if (!isPlacing(state)) {
    const { shots } = state.sides[otherSeat(seat)];
    return allSquares(SEA).flatMap((square) => (shots.includes(square) ? [] : { kind: 'fire', square }));
  }
  const { layout } = state.sides[seat];
  const ship = layout.indexOf(null);
  if (ship < 0) return [{ kind: 'ready' }];
  return berthsFor(state.fleet[ship].size)
    .filter((berth) => !misfit(state.fleet, layout, ship, berth))
    .map((berth) => ({ kind: 'arrange', layout: withItem(layout, ship, berth) }));
}

/** Applies the move of the seat whose turn it is. */
export function play(state: BattleshipState, move: BattleshipMove): Result<BattleshipState> {
  const seat = seatToMove(state);
  const changed = (target: Seat, change: Partial<Side>): Result<BattleshipState> =>
    ok({ ...state, sides: withItem(state.sides, target, { ...state.sides[target], ...change }) });

  if (move.kind === 'fire') {
    const { shots } = state.sides[otherSeat(seat)];
    if (isPlacing(state)) return refuse('placing', 'Place the fleets before firing.');
    if (shots.includes(move.square)) {
      return refuse(
        'repeated',
        `You have already fired at ${formatSquare(SEA, move.square)}. Choose another square.`,
      );
    }
    return changed(otherSeat(seat), { shots: [...shots, move.square] });
  }
  if (!isPlacing(state)) return refuse('in-battle', 'Ships cannot be moved once the battle has begun.');
  if (move.kind === 'arrange') return changed(seat, { layout: move.layout });

  const missing = state.fleet.filter((_, ship) => !state.sides[seat].layout[ship]).map(({ name }) => name);
  if (missing.length > 0)
    return refuse('incomplete', `Place the ${listed(missing)} first, or choose Random.`);
  return changed(seat, { isReady: true });
}
