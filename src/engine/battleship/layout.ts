// Where a fleet's ships lie: fitting them on the grid, and writing that down.
import { allSquares, columnOf, formatSquare, parseSquare, rowOf, type Size, type Square } from '../grid';
import { withItem } from '../lists';
import { pick, type Random } from '../random';
import { ok, refuse, type Refusal, type Result } from '../result';
import { quoted } from '../words';
import type { ShipType } from './options';

export const SEA: Size = { width: 10, height: 10 };

export const HEADINGS = ['across', 'down'] as const;
export type Heading = (typeof HEADINGS)[number];

/** A ship runs right or down from its first square. */
export interface Berth {
  readonly first: Square;
  readonly heading: Heading;
}

/** One entry for each ship of the fleet, so that none can be doubled or lost; null until it is placed. */
export type Layout = readonly (Berth | null)[];

const UNPLACED_TEXT = '-';

/** The squares that a ship covers. It must not overhang. */
export function squaresOf({ first, heading }: Berth, size: number): Square[] {
  return Array.from({ length: size }, (_, part) => first + part * (heading === 'across' ? 1 : SEA.width));
}

/** Whether a ship would stick out of the grid. */
export function overhangs({ first, heading }: Berth, size: number): boolean {
  return heading === 'across'
    ? columnOf(SEA, first) + size > SEA.width
    : rowOf(SEA, first) + size > SEA.height;
}

/** Every different way for a ship of this size to lie on an empty grid. */
export function berthsFor(size: number): Berth[] {
  return HEADINGS.slice(0, size === 1 ? 1 : 2)
    .flatMap((heading) => allSquares(SEA).map((first) => ({ first, heading })))
    .filter((berth) => !overhangs(berth, size));
}

/** The squares of each ship; none for a ship that is not placed. */
export function shipSquares(fleet: readonly ShipType[], layout: Layout): Square[][] {
  return layout.map((berth, ship) => (berth ? squaresOf(berth, fleet[ship].size) : []));
}

/** Why a ship cannot move to a berth, with the other ships where they are. */
export function misfit(
  fleet: readonly ShipType[],
  layout: Layout,
  ship: number,
  berth: Berth,
): Refusal | undefined {
  const { name, size } = fleet[ship];
  if (overhangs(berth, size)) {
    const edge = berth.heading === 'across' ? 'right' : 'bottom';
    return refuse('overhang', `The ${name} would hang over the ${edge} edge. Move it or rotate it.`);
  }
  const wanted = squaresOf(berth, size);
  for (const [other, squares] of shipSquares(fleet, withItem(layout, ship, null)).entries()) {
    const shared = squares.find((square) => wanted.includes(square));
    if (shared !== undefined) {
      return refuse(
        'overlap',
        `The ${name} would overlap the ${fleet[other].name} at ${formatSquare(SEA, shared)}. Move it or rotate it.`,
      );
    }
  }
  return undefined;
}

/** A whole fleet, with every legal layout equally likely: one clash rejects the whole draw. */
export function randomLayout(fleet: readonly ShipType[], random: Random): Layout {
  const choices = fleet.map(({ size }) => berthsFor(size));
  for (;;) {
    const layout = choices.map((berths) => pick(berths, random));
    const covered = shipSquares(fleet, layout).flat();
    if (new Set(covered).size === covered.length) return layout;
  }
}

/** Reads "C3:across" or "C3:down". */
export function parseBerth(text: string): Result<Berth> {
  const heading = HEADINGS.find((candidate) => text.endsWith(`:${candidate}`));
  if (!heading) return refuse('unreadable', `${quoted(text)} is not a place for a ship.`);
  const first = parseSquare(SEA, text.slice(0, -heading.length - 1));
  return first.ok ? ok({ first: first.value, heading }) : first;
}

/** Reads what `formatLayout` writes, and checks that the ships fit. */
export function parseLayout(fleet: readonly ShipType[], text: string): Result<Layout> {
  const entries = text.split(',', fleet.length + 1);
  if (entries.length !== fleet.length) return refuse('unreadable', `A fleet has ${fleet.length} ships.`);
  let layout: Layout = fleet.map(() => null);
  for (const [ship, entry] of entries.entries()) {
    if (entry === UNPLACED_TEXT) continue;
    const berth = parseBerth(entry);
    if (!berth.ok) return berth;
    const refusal = misfit(fleet, layout, ship, berth.value);
    if (refusal) return refusal;
    layout = withItem(layout, ship, berth.value);
  }
  return ok(layout);
}

/** Writes a layout as "A1:across,-,C3:down,-,-". */
export function formatLayout(layout: Layout): string {
  return layout
    .map((berth) => (berth ? `${formatSquare(SEA, berth.first)}:${berth.heading}` : UNPLACED_TEXT))
    .join(',');
}
