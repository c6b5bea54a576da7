// Where a fleet's ships lie, and whether they fit on the grid.
import { allSquares, columnOf, formatSquare, rowOf, type Size, type Square } from '../grid';
import { withItem } from '../lists';
import { pick, type Random } from '../random';
import { refuse, type Refusal } from '../result';
import { capitalised, t } from '../words';
import type { RuleSet } from './options';

export const HEADINGS = ['across', 'down'] as const;
export type Heading = (typeof HEADINGS)[number];

/** A ship runs right or down from its first square. */
export interface ShipPlacement {
  readonly first: Square;
  readonly heading: Heading;
}

/** One entry for each ship of the fleet, so that none can be doubled or lost; null until it is placed. */
export type Layout = readonly (ShipPlacement | null)[];

/** The squares that a ship covers. It must not overhang. */
export function squaresOf(sea: Size, { first, heading }: ShipPlacement, size: number): Square[] {
  return Array.from({ length: size }, (_, part) => first + part * (heading === 'across' ? 1 : sea.width));
}

function overhangs(sea: Size, { first, heading }: ShipPlacement, size: number): boolean {
  return heading === 'across'
    ? columnOf(sea, first) + size > sea.width
    : rowOf(sea, first) + size > sea.height;
}

/** Every different way for a ship of this size to lie on an empty grid. */
export function placementsFor(sea: Size, size: number): ShipPlacement[] {
  return HEADINGS.slice(0, size === 1 ? 1 : 2)
    .flatMap((heading) => allSquares(sea).map((first) => ({ first, heading })))
    .filter((placement) => !overhangs(sea, placement, size));
}

/** The squares of each ship; none for a ship that is not placed. */
export function shipSquares({ sea, fleet }: RuleSet, layout: Layout): Square[][] {
  return layout.map((placement, ship) => (placement ? squaresOf(sea, placement, fleet[ship].size) : []));
}

/** Whether two squares are the same, or share a side or a corner. */
function touches(sea: Size, one: Square, other: Square): boolean {
  return [columnOf, rowOf].every((lineOf) => Math.abs(lineOf(sea, one) - lineOf(sea, other)) <= 1);
}

/** The squares that share a side or a corner with a ship, in reading order. */
export function squaresAround(sea: Size, ship: readonly Square[]): Square[] {
  return allSquares(sea).filter(
    (square) => !ship.includes(square) && ship.some((part) => touches(sea, part, square)),
  );
}

/** Why a ship cannot move to a placement, with the other ships where they are. */
export function misfit(
  rules: RuleSet,
  layout: Layout,
  ship: number,
  placement: ShipPlacement,
): Refusal | undefined {
  const { sea, fleet, noTouching } = rules;
  const { name, the, size } = fleet[ship];
  const subject = capitalised(the);
  if (overhangs(sea, placement, size))
    return refuse(
      'overhang',
      placement.heading === 'across'
        ? t`${subject} would hang over the right edge. Move it or rotate it.`
        : t`${subject} would hang over the bottom edge. Move it or rotate it.`,
    );
  const wanted = squaresOf(sea, placement, size);
  const others = shipSquares(rules, withItem(layout, ship, null));
  const taken = others.flat();
  const isTouched = (square: Square): boolean => wanted.some((part) => touches(sea, part, square));
  const shared = taken.find((square) => wanted.includes(square));
  const clash = shared ?? (noTouching ? taken.find(isTouched) : undefined);
  if (clash === undefined) return undefined;

  const other = fleet[others.findIndex((squares) => squares.includes(clash))];
  const square = formatSquare(sea, clash);
  if (shared !== undefined)
    return refuse(
      'overlap',
      other.name === name
        ? t`${subject} would overlap the other ${name} at ${square}. Move it or rotate it.`
        : t`${subject} would overlap ${other.the} at ${square}. Move it or rotate it.`,
    );
  return refuse(
    'touching',
    other.name === name
      ? t`${subject} would touch the other ${name} at ${square}. Leave a square between them.`
      : t`${subject} would touch ${other.the} at ${square}. Leave a square between them.`,
  );
}

/** A whole fleet, with every legal layout equally likely: one clash rejects the whole draw. */
export function randomLayout(rules: RuleSet, random: Random): Layout {
  const choices = rules.fleet.map(({ size }) => placementsFor(rules.sea, size));
  for (;;) {
    const layout = choices.map((placements) => pick(placements, random));
    if (layout.every((placement, ship) => !misfit(rules, layout, ship, placement))) return layout;
  }
}
