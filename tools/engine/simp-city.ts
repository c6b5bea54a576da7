// Simp City's requests in the engine protocol.
import * as v from 'valibot';
import { formatSquare } from '../../src/engine/grid';
import { loadAdvisor, type Advisor } from '../../src/engine/simp-city/advisor/advisor';
import { rulesOf, turnsLeft, type Position } from '../../src/engine/simp-city/advisor/position';
import { BUILDING_CODES } from '../../src/engine/simp-city/buildings';
import { parseRows } from '../../src/engine/simp-city/city';
import { copiesOfEach, ruleSetSchema } from '../../src/engine/simp-city/rule-set';
import { breakdown, totalScore } from '../../src/engine/simp-city/score';
import { readAsset } from '../read-asset';
import type { Requests } from './request';

const citySchema = v.pipe(
  v.array(v.string()),
  v.minLength(1, 'A city needs a row.'),
  v.check(
    (rows) => new Set(rows.map((row) => row.trim().split(/\s+/).length)).size === 1,
    'The rows differ in length.',
  ),
  v.transform((rows) => parseRows(rows)),
  v.check(({ width, height }) => width <= 26 && height <= 26, 'A side can be at most 26 squares long.'),
  v.check(
    ({ cells }) => cells.every((cell) => cell === null || BUILDING_CODES.includes(cell)),
    `A square must hold "..." or one of ${BUILDING_CODES.join(', ')}.`,
  ),
);

const codeSchema = v.picklist(BUILDING_CODES);
const positionSchema = v.object({
  city: citySchema,
  offers: v.pipe(v.array(codeSchema), v.length(2, 'There must be two offers.')),
  pool: v.record(codeSchema, v.pipe(v.number(), v.integer(), v.minValue(0))),
});

/** Whether this pool could be what is left after drawing the city, its discards and the offers. */
function couldArise(position: Position): boolean {
  const { city, offers, pool } = position;
  const copies = copiesOfEach(city);
  const seen = [...city.cells.filter((cell) => cell !== null), ...offers];
  const discards = Object.entries(pool).map(
    ([code, left]) => copies - left - seen.filter((other) => other === code).length,
  );
  return (
    seen.every((code) => code in pool) &&
    discards.every((count) => count >= 0) &&
    discards.reduce((sum, count) => sum + count) === city.cells.length - turnsLeft(position)
  );
}

function parsePosition(request: unknown): Position {
  const position: Position = v.parse(positionSchema, request);
  v.parse(ruleSetSchema, rulesOf(position));
  if (turnsLeft(position) === 0) throw new Error('The city is full.');
  if (!couldArise(position)) throw new Error('The pool does not fit the city and the offers.');
  return position;
}

let advisor: Advisor | undefined;

export const simpCityRequests: Requests = {
  async build(request) {
    const position = parsePosition(request);
    advisor ??= await loadAdvisor(readAsset);
    const { building, square } = advisor.rate(position).best;
    return { building, square: formatSquare(position.city, square) };
  },
  score(request) {
    const { city } = v.parse(v.object({ city: citySchema }), request);
    const lines = breakdown(city, BUILDING_CODES).filter(({ terms }) => terms.length > 0);
    return {
      total: totalScore(city),
      byBuilding: Object.fromEntries(lines.map(({ code, sum }) => [code, sum])),
    };
  },
};
