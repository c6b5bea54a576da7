// Listing the ways for the ships afloat to cover the hits.
import { sum, withItem } from '../../lists';
import { marked, type Chart } from './chart';
import { clash, type Placement, type Placements } from './placements';

export interface PartialFleet {
  /** By ship; null for one that is not placed, which has not been hit. */
  readonly placed: readonly (Placement | null)[];
  /** How many partial fleets it stands for: 1, unless it is part of a sample. */
  readonly weight: number;
}

/** Whether a placement keeps clear of the ships already placed. */
export function fits({ placed }: PartialFleet, placement: Placement): boolean {
  for (const other of placed) if (other && clash(other, placement)) return false;
  return true;
}

/**
 * The ways to cover every hit, or a sample of about `limit` of them. If that leaves no more than `limit` whole
 * fleets, the unhit ships are placed too.
 */
export function partialFleets(chart: Chart, ships: readonly Placements[], limit: number): PartialFleet[] {
  const place = (fleet: PartialFleet, ship: number, placements: readonly Placement[]): PartialFleet[] =>
    placements
      .filter((placement) => fits(fleet, placement))
      .map((placement) => ({ placed: withItem(fleet.placed, ship, placement), weight: fleet.weight }));

  let fleets: PartialFleet[] = [{ placed: ships.map(() => null), weight: 1 }];
  for (const hit of marked(chart, 'hit')) {
    const coversHit = (placement: Placement | null): boolean => placement?.squares.includes(hit) ?? false;
    const covering = ships.map(({ damaged }) => damaged.filter(coversHit));
    const extended = fleets.flatMap((fleet) =>
      fleet.placed.some(coversHit)
        ? fleet
        : covering.flatMap((placements, ship) => (fleet.placed[ship] ? [] : place(fleet, ship, placements))),
    );
    fleets = extended.length > limit ? sample(extended, ships, limit) : extended;
  }
  const areFew = sum(fleets.map((fleet) => mostWays(fleet, ships))) <= limit;
  // Ships that may not touch crowd each other, so each one placed makes the estimate for the rest much closer.
  for (const [ship, { unhit }] of ships.entries())
    if (areFew || (chart.noTouching && fleets.length * unhit.length <= limit / 4))
      fleets = fleets.flatMap((fleet) => (fleet.placed[ship] ? fleet : place(fleet, ship, unhit)));
  return fleets;
}

/** How many whole fleets it stands for, if the unplaced ships were free to clash. */
function mostWays({ placed, weight }: PartialFleet, ships: readonly Placements[]): number {
  return ships.reduce(
    (product, { unhit }, ship) => (placed[ship] ? product : product * (unhit.length || 1)),
    weight,
  );
}

/** Systematic sampling in proportion to `mostWays`. A survivor's weight makes up for the rest. */
function sample(
  fleets: readonly PartialFleet[],
  ships: readonly Placements[],
  limit: number,
): PartialFleet[] {
  const ways = fleets.map((fleet) => mostWays(fleet, ships));
  const step = sum(ways) / limit;
  let carried = 0.5;
  return fleets.flatMap(({ placed, weight }, index) => {
    const chance = Math.min(ways[index] / step, 1);
    carried += chance;
    if (carried < 1) return [];
    carried -= 1;
    return { placed, weight: weight / chance };
  });
}
