// Where a fleet's ships lie: fitting them on the grid, and reading that from text.
import { allSquares, columnOf, formatSquare, parseSquare, rowOf, type Size, type Square } from '../grid';
import { withItem } from '../lists';
import { pick, type Random } from '../random';
import { ok, refuse, type Refusal, type Result } from '../result';
import { quoted, t } from '../words';
import { UNPLACED } from './actions';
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
  const { name, size } = fleet[ship];
  if (overhangs(sea, placement, size)) {
    return refuse('overhang', t`The ${name} would hang over the edge. Move it or rotate it.`);
  }
  const wanted = squaresOf(sea, placement, size);
  const others = shipSquares(rules, withItem(layout, ship, null));
  const shipAt = (square: Square): string =>
    fleet[others.findIndex((squares) => squares.includes(square))].name;
  const shared = others.flat().find((square) => wanted.includes(square));
  if (shared !== undefined)
    return refuse(
      'overlap',
      t`The ${name} would overlap the ${shipAt(shared)} at ${formatSquare(sea, shared)}. Move it or rotate it.`,
    );
  if (!noTouching) return undefined;
  const touched = others.flat().find((square) => wanted.some((part) => touches(sea, part, square)));
  return touched === undefined
    ? undefined
    : refuse(
        'touching',
        t`The ${name} would touch the ${shipAt(touched)} at ${formatSquare(sea, touched)}. Leave a square between them.`,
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

/** Reads "C3:across" or "C3:down". */
export function parsePlacement(sea: Size, text: string): Result<ShipPlacement> {
  const heading = HEADINGS.find((candidate) => text.endsWith(`:${candidate}`));
  if (!heading) return refuse('unreadable', t`${quoted(text)} is not a place for a ship.`);
  const first = parseSquare(sea, text.slice(0, -heading.length - 1));
  return first.ok ? ok({ first: first.value, heading }) : first;
}

/** Reads what `formatLayout` writes, and checks that the ships fit. */
export function parseLayout(rules: RuleSet, text: string): Result<Layout> {
  const { sea, fleet } = rules;
  const entries = text.split(',', fleet.length + 1);
  if (entries.length !== fleet.length) return refuse('unreadable', t`A fleet has ${fleet.length} ships.`);
  let layout: Layout = fleet.map(() => null);
  for (const [ship, entry] of entries.entries()) {
    if (entry === UNPLACED) continue;
    const placement = parsePlacement(sea, entry);
    if (!placement.ok) return placement;
    const refusal = misfit(rules, layout, ship, placement.value);
    if (refusal) return refusal;
    layout = withItem(layout, ship, placement.value);
  }
  return ok(layout);
}
