// The way that each level aims, and playing one out against a known fleet.
import type { Square } from '../../grid';
import type { Random } from '../../random';
import type { LEVELS } from '../options';
import { aimBest } from './best';
import { blankChart, withReport, type Chart, type Report } from './chart';
import { aimEasy, aimNormal } from './simple';

/** Chooses an unfired square on a chart that has a ship afloat. */
export type Aim = (chart: Chart, random: Random) => Square;

const AIMS: Readonly<Record<(typeof LEVELS)[number]['id'], Aim>> = {
  easy: aimEasy,
  normal: aimNormal,
  best: aimBest,
};

/** How a level aims. Throws if there is no such level. */
export function aimOf(level: string): Aim {
  const entry = Object.entries(AIMS).find(([id]) => id === level);
  if (!entry) throw new Error(`Battleship has no level called ${level}.`);
  return entry[1];
}

/** What a shot at a fleet, given as each ship's squares, would tell the shooter. */
export function reportOn(ships: readonly (readonly Square[])[], chart: Chart, square: Square): Report {
  const ship = ships.find((squares) => squares.includes(square));
  const isSunk = ship?.every((part) => part === square || chart.marks[part] === 'hit');
  return { square, isHit: ship !== undefined, sunk: isSunk ? ship : undefined };
}

/** The shots that it takes to sink a fleet, in order. The aim sees only their results. */
export function sinkFleet(ships: readonly (readonly Square[])[], aim: Aim, random: Random): Square[] {
  const shots: Square[] = [];
  let chart = blankChart(ships.map((squares) => squares.length));
  while (chart.afloat.length > 0) {
    const square = aim(chart, random);
    shots.push(square);
    chart = withReport(chart, reportOn(ships, chart, square));
  }
  return shots;
}
