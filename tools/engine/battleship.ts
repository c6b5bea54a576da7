// Battleship's request in the engine protocol.
import * as v from 'valibot';
import { blankChart, withReport, type Chart, type Report } from '../../src/engine/battleship/aim/chart';
import { AIMS } from '../../src/engine/battleship/aim/levels';
import { occupancyOf } from '../../src/engine/battleship/aim/occupancy';
import { allPlacements } from '../../src/engine/battleship/aim/placements';
import { levelNamed, SEAS } from '../../src/engine/battleship/options';
import { allSquares, formatSquare, parseSquare, type Square } from '../../src/engine/grid';
import { seededRandom } from '../../src/engine/random';
import { unwrap } from '../../src/engine/result';
import type { Requests } from './request';

const SEA = SEAS.standard;
const MOST_SHIPS = 7;
const LONGEST_SHIP = 5;

// Each request repeats the whole game so far, and looking a name up is far quicker than parsing it.
const SQUARES_BY_NAME = new Map(allSquares(SEA).map((square) => [formatSquare(SEA, square), square]));
const squareNamed = (name: string): Square => SQUARES_BY_NAME.get(name) ?? unwrap(parseSquare(SEA, name));

const shotSchema = v.object({
  square: v.string(),
  result: v.picklist(['miss', 'hit', 'sunk']),
  ship: v.optional(v.array(v.string())),
});

const shootSchema = v.object({
  level: v.string(),
  fleet: v.pipe(
    v.array(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LONGEST_SHIP))),
    v.maxLength(MOST_SHIPS, `A fleet has at most ${MOST_SHIPS} ships.`),
  ),
  shots: v.array(shotSchema),
});

// One sequence serves every request: games differ from each other, and a whole run can be repeated.
const random = seededRandom(1);

function withShot(chart: Chart, shot: v.InferOutput<typeof shotSchema>): Chart {
  const report: Report = {
    square: squareNamed(shot.square),
    isHit: shot.result !== 'miss',
    sunk: shot.result === 'sunk' ? (shot.ship ?? []).map(squareNamed) : undefined,
  };
  if (chart.marks[report.square] !== 'unfired') throw new Error(`${shot.square} was fired at twice.`);
  if (report.sunk && !couldSink(chart, report.square, report.sunk))
    throw new Error(`The shot at ${shot.square} cannot have sunk that ship.`);
  return withReport(chart, report);
}

/** Whether the squares are a ship afloat that had been hit everywhere but at the shot. */
function couldSink(chart: Chart, shot: Square, ship: readonly Square[]): boolean {
  const { marks, afloat } = chart;
  return (
    afloat.includes(ship.length) &&
    ship.includes(shot) &&
    ship.every((square) => square === shot || marks[square] === 'hit') &&
    allPlacements(chart, ship.length).some(({ squares }) => squares.every((square) => ship.includes(square)))
  );
}

export const battleshipRequests: Requests = {
  shoot(request) {
    const { level, fleet, shots } = v.parse(shootSchema, request);
    const chart = shots.reduce(withShot, blankChart(SEA, fleet, false));
    if (chart.afloat.length === 0) throw new Error('No ship is afloat.');
    // This throws if no fleet fits, which only Best would notice by itself.
    if (level !== 'best') occupancyOf(chart, 1);
    return { square: formatSquare(SEA, AIMS[levelNamed(level)](chart, random)) };
  },
};
