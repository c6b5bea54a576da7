// The chance of a ship on each square, if every whole fleet that fits the chart is equally likely.
import { sum } from '../../lists';
import type { Chart } from './chart';
import { fits, partialFleets, type PartialFleet } from './partial-fleets';
import { allPlacements, clashesOf, placementsOn, type Placement, type Placements } from './placements';

/** Chances by square. Only those of unfired squares mean anything. */
export interface Occupancy {
  /** That a ship which has been hit is there. */
  readonly damaged: readonly number[];
  /** By ship afloat: that it is there and has not been hit. */
  readonly unhit: readonly (readonly number[])[];
}

const MOST_EFFORT = 20_000;

/** Exact if at most `effort` fleets could fit the chart, and otherwise an estimate. Throws if it finds none. */
export function occupancyOf(chart: Chart, effort: number): Occupancy {
  const ships = placementsOn(chart);
  const roomOnChart = roomTable(chart, ships, { placed: [], weight: 1 });
  const [damaged, ...unhit] = [null, ...ships].map(() => chart.marks.map(() => 0));
  let total = 0;
  for (const fleet of partialFleets(chart, ships, effort)) {
    const unplaced = [...ships.keys()].filter((ship) => !fleet.placed[ship]);
    // Ships that may touch take so little room from the rest that one table serves every partial fleet.
    const room = chart.noTouching && unplaced.length > 1 ? roomTable(chart, ships, fleet) : roomOnChart;
    let count = fleet.weight;
    const spreads = unplaced.map((ship) => {
      const fitting = ships[ship].unhit.map((placement) => (fits(fleet, placement) ? 1 : 0));
      const weights: number[] = fitting.slice();
      for (const other of unplaced)
        if (other !== ship) for (let at = 0; at < weights.length; at++) weights[at] *= room[ship][other][at];
      // Each pair of unplaced ships is allowed for in the weights of both, so the square root counts it once.
      count *= Math.sqrt(sum(fitting) * sum(weights));
      return weights;
    });
    if (count === 0) continue;
    total += count;
    for (const [ship, placed] of fleet.placed.entries())
      if (placed) add(ships[ship].damaged.includes(placed) ? damaged : unhit[ship], [placed], [1], count);
    unplaced.forEach((ship, at) => add(unhit[ship], ships[ship].unhit, spreads[at], count));
  }
  // A small sample can miss the only partial fleets that leave room for the other ships.
  if (total === 0 && effort < MOST_EFFORT) return occupancyOf(chart, Math.min(8 * effort, MOST_EFFORT));
  if (total === 0) throw new Error('No fleet fits these shots.');
  const chances = (counts: number[]): number[] => counts.map((count) => count / total);
  return { damaged: chances(damaged), unhit: unhit.map(chances) };
}

/** By square: the chance that a shot there hits. */
export function hitChances({ marks }: Chart, { damaged, unhit }: Occupancy): number[] {
  return marks.map((mark, square) =>
    mark === 'unfired'
      ? Math.min(
          1,
          unhit.reduce((chance, ship) => chance + ship[square], damaged[square]),
        )
      : 0,
  );
}

/** By two unplaced ships and a placement of the first: the share of the second's placements that keep clear of it. */
function roomTable(chart: Chart, ships: readonly Placements[], fleet: PartialFleet): number[][][] {
  const open = ships.map(({ size, unhit }) => {
    const flags = allPlacements(chart, size).map(() => 0);
    for (const placement of unhit) if (fits(fleet, placement)) flags[placement.index] = 1;
    return { size, flags, count: sum(flags) };
  });
  return ships.map(({ unhit }, ship) =>
    open.map(({ size, flags, count }, other) => {
      if (other === ship || fleet.placed[ship] || fleet.placed[other]) return [];
      return unhit.map((placement) => {
        let clear = count;
        for (const index of clashesOf(chart, placement, size)) clear -= flags[index];
        return clear / (count || 1);
      });
    }),
  );
}

/** Shares a number of fleets among placements by weight, and counts them on their squares. */
function add(
  counts: number[],
  placements: readonly Placement[],
  weights: readonly number[],
  fleets: number,
): void {
  const scale = fleets / sum(weights);
  for (let at = 0; at < placements.length; at++)
    for (const square of placements[at].squares) counts[square] += weights[at] * scale;
}
