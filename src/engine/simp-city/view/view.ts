// What the player sees of a Simp City game: everything but the draws to come.
import type { Square } from '../../grid';
import { buildingOf, scoringIn } from '../buildings';
import { cornersOf, emptySquares, openSquares, type BuildingCode } from '../city';
import { formatCode } from '../sharing/code';
import { pictureOf, type Picture } from './picture';
import { previewsOf, type Preview } from './preview';
import { copiesOfEach, placeName } from '../rule-set';
import { offers, pool, type CityState, type Pool } from '../rules';
import { breakdown, totalScore, type ScoreLine } from '../score';
import { tipsFor, type Tip } from './tips';
import { twistCardOf, type TwistCard } from './twist-card';

export { cityOf, pictureOf, type Picture, type Tile } from './picture';
export type { Preview, Tip, TwistCard };

export interface Offer {
  readonly code: BuildingCode;
  readonly name: string;
  readonly rule: string;
  /** The gist of the rule, in at most 45 characters. */
  readonly shortRule: string;
  /** Such as "2 of 4 factories", in at most 22 characters. */
  readonly progress: string;
  /** The most that it would add on any open square. */
  readonly bestGain: number;
  /** One for each open square. */
  readonly previews: readonly Preview[];
}

/** What may be told only once the game is over. */
export interface Ending {
  readonly code: string;
}

export interface CityView {
  readonly placeName: string;
  readonly isIsland: boolean;
  readonly twist: TwistCard | null;
  readonly picture: Picture;
  readonly turn: number;
  /** How many turns the whole game has. */
  readonly turns: number;
  /** Every corner, built on or not, while a type that they matter to can still be built. */
  readonly corners: readonly Square[];
  /** What is worth teaching now, most pressing first. */
  readonly tips: readonly Tip[];
  readonly lastBuilt: Square | null;
  readonly offers: readonly Offer[];
  readonly pool: Pool;
  readonly copiesOfEach: number;
  readonly score: number;
  readonly breakdown: readonly (ScoreLine & { readonly name: string; readonly progress: string })[];
  readonly ending: Ending | null;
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
    twist: city.twist ? twistCardOf(city.twist, rules.buildings) : null,
    picture: pictureOf(city),
    turn: Math.min(built.length + 1, turns),
    turns,
    corners: toCome.some((code) => scoringIn(city, code).usesCorners) ? cornersOf(city) : [],
    tips: tipsFor(state),
    lastBuilt: built.at(-1) ?? null,
    offers: offers(state).map((code) => offerOf(state, code, open)),
    pool: left,
    copiesOfEach: copiesOfEach(rules),
    score: totalScore(city),
    breakdown: breakdown(city, rules.buildings).map((line) => ({
      ...line,
      name: buildingOf(line.code).name,
      progress: scoringIn(city, line.code).progress(city),
    })),
    ending: open.length === 0 ? { code: formatCode({ rules, seed: state.deal.seed }) } : null,
  };
}

function offerOf({ city, rules }: CityState, code: BuildingCode, open: readonly Square[]): Offer {
  const { name } = buildingOf(code);
  const scoring = scoringIn(city, code);
  const [rule, shortRule] = [scoring.rule(rules.buildings), scoring.shortRule(rules.buildings)];
  const previews = previewsOf(city, code, open);
  const bestGain = Math.max(...previews.map(({ gain }) => gain));
  return { code, name, rule, shortRule, progress: scoring.progress(city), bestGain, previews };
}
