// Simp City's requests in the engine protocol.
import * as v from 'valibot';
import { BUILDING_CODES } from '../../src/engine/simp-city/buildings';
import { parseRows } from '../../src/engine/simp-city/city';
import { breakdown, totalScore } from '../../src/engine/simp-city/score';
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

export const simpCityRequests: Requests = {
  score(request) {
    const { city } = v.parse(v.object({ city: citySchema }), request);
    const lines = breakdown(city, BUILDING_CODES).filter(({ terms }) => terms.length > 0);
    return {
      total: totalScore(city),
      byBuilding: Object.fromEntries(lines.map(({ code, sum }) => [code, sum])),
    };
  },
};
