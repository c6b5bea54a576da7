// Simp City's requests in the engine protocol.
import * as v from 'valibot';
import type { DealtGame, FinishedGame } from '../../src/engine/computer-player';
import { formatSquare } from '../../src/engine/grid';
import { dateSchema, movesSchema } from '../../src/engine/record';
import { replay } from '../../src/engine/replay';
import { unwrap } from '../../src/engine/result';
import { loadAdvisor, type Advisor } from '../../src/engine/simp-city/advisor/advisor';
import { rulesOf, turnsLeft, type Position } from '../../src/engine/simp-city/advisor/position';
import { BUILDING_CODES } from '../../src/engine/simp-city/buildings';
import {
  isBuildingCode,
  parseMap,
  parseRows,
  splitRow,
  TERRAIN_TEXT,
  terrainAt,
  type City,
} from '../../src/engine/simp-city/city';
import { loadCityPlayer, type CityPlayer } from '../../src/engine/simp-city/computer-player';
import { dailyIsland } from '../../src/engine/simp-city/daily';
import { simpCity, type CityTypes } from '../../src/engine/simp-city/game';
import { copiesOfEach, ruleSetSchema, turnsOf, twistIdSchema } from '../../src/engine/simp-city/rule-set';
import { breakdown, totalScore } from '../../src/engine/simp-city/score';
import { withTwist } from '../../src/engine/simp-city/twists';
import { readAsset } from '../read-asset';
import type { Requests } from './request';

const BARE_TEXTS = Object.values(TERRAIN_TEXT);

const rowsSchema = v.pipe(
  v.array(v.string()),
  v.minLength(1, 'A city needs a row.'),
  v.check(
    (rows) => new Set(rows.map((row) => splitRow(row).length)).size === 1,
    'The rows differ in length.',
  ),
  v.check(
    (rows) => rows.length <= 26 && rows.every((row) => splitRow(row).length <= 26),
    'A side can be at most 26 squares long.',
  ),
  v.check(
    (rows) => rows.flatMap(splitRow).every((text) => isBuildingCode(text) || BARE_TEXTS.includes(text)),
    `A square must hold one of ${[...BARE_TEXTS, ...BUILDING_CODES].join(', ')}.`,
  ),
);
const citySchema = v.pipe(
  rowsSchema,
  v.transform((rows) => parseRows(rows)),
);

const codeSchema = v.picklist(BUILDING_CODES);
const twistSchema = v.optional(twistIdSchema);
const positionSchema = v.object({
  city: citySchema,
  map: v.optional(rowsSchema),
  offers: v.pipe(v.array(codeSchema), v.length(2, 'There must be two offers.')),
  pool: v.record(codeSchema, v.pipe(v.number(), v.integer(), v.minValue(0))),
  twist: twistSchema,
});
const dealSchema = v.object({
  map: rowsSchema,
  buildings: v.array(codeSchema),
  draws: v.array(codeSchema),
  twist: twistSchema,
});

/** Whether this pool could be what is left after drawing the city, its discards and the offers. */
function couldArise(position: Position): boolean {
  const { city, offers, pool } = position;
  const copies = copiesOfEach(rulesOf(position));
  const built = city.cells.filter((_, square) => !city.landmarks?.includes(square));
  const seen = [...built.filter((cell) => cell !== null), ...offers];
  const discards = Object.entries(pool).map(
    ([code, left]) => copies - left - seen.filter((other) => other === code).length,
  );
  return (
    seen.every((code) => code in pool) &&
    discards.every((count) => count >= 0) &&
    discards.reduce((sum, count) => sum + count) === turnsOf(rulesOf(position)) - turnsLeft(position)
  );
}

/** The city with the map's landmarks marked, provided that it was built on that map. */
function onMap(city: City, map: City): City {
  const fits =
    city.width === map.width &&
    city.height === map.height &&
    map.cells.every(
      (code, square) =>
        terrainAt(city, square) === terrainAt(map, square) && (code === null || code === city.cells[square]),
    );
  if (!fits) throw new Error('The city does not fit the map.');
  return { ...map, cells: city.cells };
}

function parsePosition(request: unknown): Position {
  const { city, map, offers, pool, twist } = v.parse(positionSchema, request);
  const position = { city: withTwist(map ? onMap(city, parseMap(map)) : city, twist), offers, pool };
  v.parse(ruleSetSchema, rulesOf(position));
  if (turnsLeft(position) === 0) throw new Error('The city is full.');
  if (!couldArise(position)) throw new Error('The pool does not fit the city and the offers.');
  return position;
}

/** A map of nothing but empty land is a plain city, and draws past the last turn are ignored. */
function parseDeal(request: unknown): DealtGame<CityTypes> {
  const { map, buildings, draws, twist } = v.parse(dealSchema, request);
  const pool = Object.fromEntries(buildings.map((code) => [code, 0]));
  const options = v.parse(
    ruleSetSchema,
    rulesOf({ city: withTwist(parseMap(map), twist), offers: [], pool }),
  );
  return { options, setup: { seed: 0, draws: draws.slice(0, 2 * turnsOf(options)) } };
}

function parseGame(request: unknown): FinishedGame<CityTypes> {
  const { options, setup } = parseDeal(request);
  const { moves } = v.parse(v.object({ moves: movesSchema(simpCity.mostMoves) }), request);
  if (!simpCity.outcome(unwrap(replay(simpCity, options, setup, moves))))
    throw new Error('The game is not over.');
  return { options, setup, moves };
}

let advisor: Advisor | undefined;
let player: CityPlayer | undefined;

export const simpCityRequests: Requests = {
  async best(request) {
    const game = parseDeal(request);
    player ??= await loadCityPlayer(readAsset);
    const best = player.best(game);
    if (!best) throw new Error('The city is too large to search.');
    return best;
  },
  async build(request) {
    const position = parsePosition(request);
    advisor ??= await loadAdvisor(readAsset);
    const { building, square } = advisor.rate(position).best;
    return { building, square: formatSquare(position.city, square) };
  },
  island(request) {
    const { date } = v.parse(v.object({ date: dateSchema }), request);
    const { map, buildings, twist } = dailyIsland(date).rules;
    return { map, buildings, twist };
  },
  async review(request) {
    const game = parseGame(request);
    player ??= await loadCityPlayer(readAsset);
    const [{ steps, overview }] = [...player.review(game)].slice(-1);
    return {
      costs: steps.map(({ cost }) => cost),
      grades: steps.map(({ grade }) => grade),
      par: player.par(game).par,
      possible: overview?.possible,
    };
  },
  score(request) {
    const { city: plain, twist } = v.parse(v.object({ city: citySchema, twist: twistSchema }), request);
    const city = withTwist(plain, twist);
    const lines = breakdown(city, BUILDING_CODES).filter(({ terms }) => terms.length > 0);
    return {
      total: totalScore(city),
      byBuilding: Object.fromEntries(lines.map(({ code, sum }) => [code, sum])),
    };
  },
};
