// The turns of Battleship: each player places a fleet, then they fire in turn.
import { otherSeat, type Outcome, type Seat } from '../game';
import { allSquares, formatSquare, type Square } from '../grid';
import { withItem } from '../lists';
import { computerLevel } from '../opponent';
import { ok, refuse, type Result } from '../result';
import { t } from '../words';
import { placementsFor, misfit, shipSquares, squaresAround, type Layout } from './layout';
import { parseLayout } from './layout-text';
import { listShips, ruleSetOf, type BattleshipOptions, type RuleSet } from './options';

/** One player's grid. */
export interface Side {
  readonly layout: Layout;
  readonly isReady: boolean;
  /** The shots fired at this grid, oldest first. */
  readonly shots: readonly Square[];
}

export interface BattleshipState extends RuleSet {
  readonly options: BattleshipOptions;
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
  const rules = ruleSetOf(options);
  const empty: Side = { layout: rules.fleet.map(() => null), isReady: false, shots: [] };
  if (!computerLevel(options)) return ok({ ...rules, options, sides: [empty, empty] });
  const layout = parseLayout(rules, setup ?? '');
  if (!layout.ok || layout.value.includes(null))
    return refuse('bad-fleet', t`The computer’s fleet is incomplete.`);
  return ok({ ...rules, options, sides: [empty, { ...empty, layout: layout.value, isReady: true }] });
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
export function sunkShips(rules: RuleSet, { layout, shots }: Side): boolean[] {
  return shipSquares(rules, layout).map(
    (squares) => squares.length > 0 && squares.every((square) => shots.includes(square)),
  );
}

/** Under no touching: the unfired squares around a side's sunk ships, where no ship can be. */
export function clearSquares(rules: RuleSet, side: Side): Square[] {
  if (!rules.noTouching) return [];
  const sunk = sunkShips(rules, side);
  const around = shipSquares(rules, side.layout).flatMap((squares, ship) =>
    sunk[ship] ? squaresAround(rules.sea, squares) : [],
  );
  return allSquares(rules.sea).filter((square) => around.includes(square) && !side.shots.includes(square));
}

/** Whoever sinks the whole enemy fleet wins. */
export function outcome(state: BattleshipState): Outcome | undefined {
  const loser = state.sides.findIndex((side) => sunkShips(state, side).every(Boolean));
  return loser < 0 ? undefined : { kind: 'win', winner: loser === 0 ? 1 : 0 };
}

/** The squares neither fired at nor clear. While placing: each placement for the next ship, or being ready. */
export function legalMoves(state: BattleshipState): BattleshipMove[] {
  const seat = seatToMove(state);
  if (outcome(state)) return [];
  if (!isPlacing(state)) {
    const target = state.sides[otherSeat(seat)];
    const known = [...target.shots, ...clearSquares(state, target)];
    return allSquares(state.sea).flatMap((square) =>
      known.includes(square) ? [] : { kind: 'fire', square },
    );
  }
  const { layout } = state.sides[seat];
  const ship = layout.indexOf(null);
  if (ship < 0) return [{ kind: 'ready' }];
  return placementsFor(state.sea, state.fleet[ship].size)
    .filter((placement) => !misfit(state, layout, ship, placement))
    .map((placement) => ({ kind: 'arrange', layout: withItem(layout, ship, placement) }));
}

/** Applies the move of the seat whose turn it is. */
export function play(state: BattleshipState, move: BattleshipMove): Result<BattleshipState> {
  const seat = seatToMove(state);
  const changed = (target: Seat, change: Partial<Side>): Result<BattleshipState> =>
    ok({ ...state, sides: withItem(state.sides, target, { ...state.sides[target], ...change }) });

  if (move.kind === 'fire') {
    const target = state.sides[otherSeat(seat)];
    const name = formatSquare(state.sea, move.square);
    if (isPlacing(state)) return refuse('placing', t`Place the fleets before firing.`);
    if (target.shots.includes(move.square))
      return refuse('repeated', t`You have already fired at ${name}. Choose another square.`);
    if (clearSquares(state, target).includes(move.square))
      return refuse('clear', t`${name} is clear, as no ship may touch a sunk one. Choose another square.`);
    return changed(otherSeat(seat), { shots: [...target.shots, move.square] });
  }
  if (!isPlacing(state)) return refuse('in-battle', t`Ships cannot be moved once the battle has begun.`);
  if (move.kind === 'arrange') return changed(seat, { layout: move.layout });

  const missing = state.fleet.filter((_, ship) => !state.sides[seat].layout[ship]);
  if (missing.length > 0)
    return refuse(
      'incomplete',
      t`Some ships are not placed: ${listShips(missing)}. Place them, or choose Random.`,
    );
  return changed(seat, { isReady: true });
}
