// What the player sees of a Simp City game: everything but the draws to come.
import type { Square } from '../../grid';
import { buildingOf } from '../buildings';
import { cornersOf, emptySquares, openSquares, type BuildingCode, type City } from '../city';
import { formatCode } from '../sharing/code';
import { pictureOf, type Picture } from './picture';
import { previewsOf, type Preview } from './preview';
import { copiesOfEach, ruleSetName } from '../rule-set';
import { offers, pool, type CityState, type Pool } from '../rules';
import { breakdown, totalScore, type ScoreLine } from '../score';
import { tipsFor, type Tip } from './tips';

export { cityOf, pictureOf, type Picture, type Tile } from './picture';
export type { Preview, Tip };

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
  readonly ruleSetName: string;
  readonly isIsland: boolean;
  readonly picture: Picture;
  readonly turn: number;
  /** How many turns the whole game has. */
  readonly turns: number;
  /** Every square that counts as a corner for a monument, built on or not. */
  readonly corners: readonly Square[];
  /** What is worth teaching now, most pressing first. */
  readonly tips: readonly Tip[];
  readonly lastBuilt: Square | null;
  readonly offers: readonly Offer[];
  readonly pool: Pool;
  readonly copiesOfEach: number;
  readonly score: number;
  readonly breakdown: readonly (ScoreLine & { readonly name: string })[];
  readonly ending: Ending | null;
}

/** The player's view of the game. */
export function viewOf(state: CityState): CityView {
  const { city, rules, built } = state;
  const open = openSquares(city);
  const turns = built.length + emptySquares(city).length;
  return {
    ruleSetName: ruleSetName(rules),
    isIsland: rules.map !== undefined,
    picture: pictureOf(city),
    turn: Math.min(built.length + 1, turns),
    turns,
    corners: cornersOf(city),
    tips: tipsFor(state),
    lastBuilt: built.at(-1) ?? null,
    offers: offers(state).map((code) => offerOf(city, code, open)),
    pool: pool(state),
    copiesOfEach: copiesOfEach(rules),
    score: totalScore(city),
    breakdown: breakdown(city, rules.buildings).map((line) => ({
      ...line,
      name: buildingOf(line.code).name,
    })),
    ending: open.length === 0 ? { code: formatCode({ rules, seed: state.deal.seed }) } : null,
  };
}

function offerOf(city: City, code: BuildingCode, open: readonly Square[]): Offer {
  const building = buildingOf(code);
  const { name, rule, shortRule } = building;
  const previews = previewsOf(city, code, open);
  const bestGain = Math.max(...previews.map(({ gain }) => gain));
  return { code, name, rule, shortRule, progress: building.progress(city), bestGain, previews };
}
