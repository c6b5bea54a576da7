// What the player sees of a Simp City game: everything but the draws to come.
import type { Square } from '../../grid';
import { scoringIn } from '../buildings';
import { cornersOf, emptySquares, openSquares, type BuildingCode, type Noun } from '../city';
import { nounOf } from '../names';
import { pictureOf, type Picture } from './picture';
import { previewsOf, type Preview } from './preview';
import { copiesOfEach, isClassic, placeName } from '../rule-set';
import { offers, pool, type CityState, type Pool } from '../rules';
import { breakdown, totalScore, type ScoreLine } from '../score';
import { twistCardOf, type TwistCard } from './twist-card';

export { cityOf, pictureOf, type Picture, type Tile } from './picture';
export type { Preview, TwistCard };

export interface Offer extends Pick<Noun, 'name' | 'the'> {
  readonly code: BuildingCode;
  readonly rule: string;
  /** The most that it would add on any open square. */
  readonly bestGain: number;
  /** One for each open square. */
  readonly previews: readonly Preview[];
}

/** A type that is in play, with its points so far. */
export interface BuildingRow extends ScoreLine {
  readonly name: string;
  readonly shortRule: string;
  readonly usesCorners: boolean;
}

export interface CityView {
  readonly placeName: string;
  readonly isIsland: boolean;
  readonly isClassic: boolean;
  readonly twist: TwistCard | null;
  readonly picture: Picture;
  readonly turn: number;
  /** How many turns the whole game has. */
  readonly turns: number;
  /** Every corner, built on or not, while a type that they matter to can still be built. */
  readonly corners: readonly Square[];
  readonly lastBuilt: Square | null;
  readonly offers: readonly Offer[];
  readonly pool: Pool;
  /** How many of the pool will be offered before the city is full. */
  readonly drawsLeft: number;
  readonly copiesOfEach: number;
  readonly score: number;
  readonly breakdown: readonly BuildingRow[];
  readonly isComplete: boolean;
}

/** The player's view of the game. */
export function viewOf(state: CityState): CityView {
  const { city, rules, built } = state;
  const open = openSquares(city);
  const turns = built.length + emptySquares(city).length;
  const left = pool(state);
  const toCome =
    open.length > 0 ? [...offers(state), ...rules.buildings.filter((code) => left[code] > 0)] : [];
  return {
    placeName: placeName(rules),
    isIsland: rules.map !== undefined,
    isClassic: isClassic(rules),
    twist: city.twist ? twistCardOf(city.twist, rules.buildings) : null,
    picture: pictureOf(city),
    turn: Math.min(built.length + 1, turns),
    turns,
    corners: toCome.some((code) => scoringIn(city, code).usesCorners) ? cornersOf(city) : [],
    lastBuilt: built.at(-1) ?? null,
    offers: offers(state).map((code) => offerOf(state, code, open)),
    pool: left,
    drawsLeft: 2 * Math.max(0, turns - built.length - 1),
    copiesOfEach: copiesOfEach(rules),
    score: totalScore(city),
    breakdown: breakdown(city, rules.buildings).map((line) => ({
      ...line,
      name: nounOf(line.code).name,
      shortRule: scoringIn(city, line.code).shortRule(rules.buildings),
      usesCorners: scoringIn(city, line.code).usesCorners ?? false,
    })),
    isComplete: open.length === 0,
  };
}

function offerOf({ city, rules }: CityState, code: BuildingCode, open: readonly Square[]): Offer {
  const { name, the } = nounOf(code);
  const rule = scoringIn(city, code).rule(rules.buildings);
  const previews = previewsOf(city, code, open);
  const bestGain = Math.max(...previews.map(({ gain }) => gain));
  return { code, name, the, rule, bestGain, previews };
}
