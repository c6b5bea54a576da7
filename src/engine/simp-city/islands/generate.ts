// Makes an island from a plan and a source of chance. Daily islands depend on this never changing.
import { neighbours, type Square } from '../../grid';
import { pick, seededRandom, shuffled, type Random } from '../../random';
import { t } from '../../words';
import type { Twist } from '../building';
import { roomForRoad } from '../buildings/highway';
import {
  emptySquares,
  formatRows,
  isCorner,
  isEmpty,
  isShore,
  withBuilding,
  type BuildingCode,
  type City,
} from '../city';
import type { RuleSet } from '../rule-set';
import { drawCoastline } from './coastline';
import { LANDFORMS, type Landform } from './landform';

export interface IslandRules extends RuleSet {
  readonly map: readonly string[];
}

export interface IslandPlan {
  /** An index into `DIFFICULTIES`. */
  readonly level: number;
  readonly landform: Landform;
  readonly leftOut: readonly BuildingCode[];
}

/** The types that islands draw on. It is apart from the game's list so that a new type changes no island. */
export const ISLAND_BUILDINGS: readonly BuildingCode[] = ['BCH', 'FAC', 'HSE', 'SHP', 'HWY', 'PRK', 'MON'];

/** From Monday to Sunday. An island has `turns` turns or one more. */
export const DIFFICULTIES = [
  { name: t`Gentle`, turns: 14, landmarks: 1, hasCrag: false },
  { name: t`Gentle`, turns: 15, landmarks: 1, hasCrag: false },
  { name: t`Moderate`, turns: 16, landmarks: 1, hasCrag: false },
  { name: t`Moderate`, turns: 17, landmarks: 2, hasCrag: false },
  { name: t`Tricky`, turns: 18, landmarks: 2, hasCrag: true },
  { name: t`Tricky`, turns: 20, landmarks: 2, hasCrag: true },
  { name: t({ message: 'Hard', comment: 'An island' }), turns: 22, landmarks: 3, hasCrag: true },
] as const;

const roomAround = (city: City, square: Square): number =>
  neighbours(city, square).filter((other) => isEmpty(city, other)).length;

/** How well a square suits a landmark, so that each is the start of a plan or stands in the way of one. */
const SUITABILITY: Readonly<Record<BuildingCode, (city: City, square: Square) => number>> = {
  BCH: (city, square) => (isShore(city, square) ? roomAround(city, square) : 0),
  FAC: roomAround,
  HSE: roomAround,
  SHP: roomAround,
  HWY: (city, square) => roomForRoad(city, square, 'row'),
  PRK: (city, square) => Math.min(roomAround(city, square), 3),
  MON: (city, square) => Number(isCorner(city, square)),
};

function withLandmark(city: City, code: BuildingCode, random: Random): City {
  const apart = emptySquares(city).filter((square) =>
    neighbours(city, square).every((other) => city.cells[other] === null),
  );
  const best = Math.max(...apart.map((square) => SUITABILITY[code](city, square)));
  const square = pick(
    apart.filter((other) => SUITABILITY[code](city, other) === best),
    random,
  );
  return withBuilding(city, square, code);
}

/** An island that fits the plan. */
export function generateIsland({ level, landform, leftOut }: IslandPlan, random: Random): IslandRules {
  const { turns, landmarks, hasCrag } = DIFFICULTIES[level];
  const buildings = ISLAND_BUILDINGS.filter((code) => !leftOut.includes(code));
  const landSquares = turns + landmarks;
  let city = drawCoastline({ landform, landSquares, hasCrag: hasCrag && landform !== 'ridge' }, random);
  for (const code of shuffled(buildings, random).slice(0, landmarks)) city = withLandmark(city, code, random);
  return { width: city.width, height: city.height, buildings, map: formatRows(city) };
}

/** An island of any difficulty, landform and buildings, under any twist. The same seed gives the same island. */
export function randomIsland(seed: number, twist?: Twist): IslandRules {
  const random = seededRandom(seed);
  const level = random(DIFFICULTIES.length);
  const landform = pick(LANDFORMS, random);
  const leftOut = shuffled(ISLAND_BUILDINGS, random)
    .filter((code) => code !== twist?.code)
    .slice(0, 2);
  return { ...generateIsland({ level, landform, leftOut }, random), ...(twist && { twist: twist.id }) };
}
