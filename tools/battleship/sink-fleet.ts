// Playing an aim out against a known fleet.
import { blankChart, withReport, type Chart, type Report } from '../../src/engine/battleship/aim/chart';
import type { Aim } from '../../src/engine/battleship/aim/levels';
import { shipSquares, type Layout } from '../../src/engine/battleship/layout';
import type { RuleSet } from '../../src/engine/battleship/options';
import type { Square } from '../../src/engine/grid';
import type { Random } from '../../src/engine/random';

/** What a shot at a fleet, given as each ship's squares, would tell the shooter. */
export function reportOn(ships: readonly (readonly Square[])[], chart: Chart, square: Square): Report {
  const ship = ships.find((squares) => squares.includes(square));
  const isSunk = ship?.every((part) => part === square || chart.marks[part] === 'hit');
  return { square, isHit: ship !== undefined, sunk: isSunk ? ship : undefined };
}

/** The shots that it takes to sink a fleet, in order. The aim sees only their results. */
export function sinkFleet(rules: RuleSet, layout: Layout, aim: Aim, random: Random): Square[] {
  const ships = shipSquares(rules, layout);
  const sizes = rules.fleet.map(({ size }) => size);
  const shots: Square[] = [];
  let chart = blankChart(rules.sea, sizes, rules.noTouching);
  while (chart.afloat.length > 0) {
    const square = aim(chart, random);
    if (chart.marks[square] !== 'unfired') throw new Error(`Square ${square} is not open to a shot.`);
    shots.push(square);
    chart = withReport(chart, reportOn(ships, chart, square));
  }
  return shots;
}
