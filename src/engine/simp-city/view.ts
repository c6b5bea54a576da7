// What the player sees of a Simp City game: everything but the draws to come.
import type { Size, Square } from '../grid';
import { buildingOf } from './buildings';
import { openSquares, withBuilding, type BuildingCode, type City } from './city';
import { formatCode } from './code';
import { copiesOfEach, isClassic, ruleSetName } from './rule-set';
import { offers, pool, type CityState, type Pool } from './rules';
import { breakdown, pointsAt, totalScore, type ScoreLine } from './score';
import { shareText } from './share';

export interface Tile {
  readonly code: BuildingCode;
  readonly name: string;
  /** Null when its points are listed with its group's first square. */
  readonly points: number | null;
  readonly reason: string;
}

/** A city with each building's points explained. */
export interface Picture extends Size {
  readonly tiles: readonly (Tile | null)[];
}

/** What building an offer on one square would do. */
export interface Preview {
  readonly square: Square;
  readonly gain: number;
  /** The other squares whose points would change, and by how much. */
  readonly changes: readonly (readonly [Square, number])[];
}

export interface Offer {
  readonly code: BuildingCode;
  readonly name: string;
  readonly rule: string;
  /** One for each open square. */
  readonly previews: readonly Preview[];
}

/** What may be told only once the game is over. */
export interface Ending {
  readonly code: string;
  readonly shareText: string;
  /** Classic games only: the scores to compare with, lowest first. */
  readonly scale: readonly { readonly label: string; readonly score: number; readonly meaning: string }[];
}

export interface CityView {
  readonly ruleSetName: string;
  readonly picture: Picture;
  readonly turn: number;
  readonly lastBuilt: Square | null;
  readonly offers: readonly Offer[];
  readonly pool: Pool;
  readonly copiesOfEach: number;
  readonly score: number;
  readonly breakdown: readonly (ScoreLine & { readonly name: string })[];
  readonly ending: Ending | null;
}

const CLASSIC_SCALE = [
  { label: 'Random', score: 35, meaning: 'The mean score of building at random' },
  { label: 'Greedy', score: 49, meaning: 'The mean score of always taking the most points now' },
  { label: 'Maximum', score: 64, meaning: 'The best city that can be built' },
];

/** Scores and explains every building of a city. */
export function pictureOf(city: City): Picture {
  const tiles = city.cells.map((code, square): Tile | null => {
    if (code === null) return null;
    const building = buildingOf(code);
    return {
      code,
      name: building.name,
      points: building.points(city, square),
      reason: building.explain(city, square),
    };
  });
  return { width: city.width, height: city.height, tiles };
}

/** The bare city that a picture shows. */
export function cityOf({ width, height, tiles }: Picture): City {
  return { width, height, cells: tiles.map((tile) => tile?.code ?? null) };
}

/** What each of the squares would bring, with this building on it. */
export function previewsOf(city: City, building: BuildingCode, squares: readonly Square[]): Preview[] {
  const before = city.cells.map((_, square) => pointsAt(city, square) ?? 0);
  return squares.map((square) => {
    const after = withBuilding(city, square, building);
    const changes: [Square, number][] = [];
    let gain = 0;
    for (let other = 0; other < before.length; other++) {
      const change = (pointsAt(after, other) ?? 0) - before[other];
      gain += change;
      if (change !== 0 && other !== square) changes.push([other, change]);
    }
    return { square, gain, changes };
  });
}

/** The player's view of the game. */
export function viewOf(state: CityState): CityView {
  const { city, rules, built } = state;
  const open = openSquares(city);
  return {
    ruleSetName: ruleSetName(rules),
    picture: pictureOf(city),
    turn: Math.min(built.length + 1, city.cells.length),
    lastBuilt: built.at(-1) ?? null,
    offers: offers(state).map((code) => {
      const { name, rule } = buildingOf(code);
      return { code, name, rule, previews: previewsOf(city, code, open) };
    }),
    pool: pool(state),
    copiesOfEach: copiesOfEach(rules),
    score: totalScore(city),
    breakdown: breakdown(city, rules.buildings).map((line) => ({
      ...line,
      name: buildingOf(line.code).name,
    })),
    ending: open.length === 0 ? endingOf(state) : null,
  };
}

function endingOf({ rules, deal, city }: CityState): Ending {
  const code = formatCode({ rules, seed: deal.seed });
  return { code, shareText: shareText(rules, city, code), scale: isClassic(rules) ? CLASSIC_SCALE : [] };
}
