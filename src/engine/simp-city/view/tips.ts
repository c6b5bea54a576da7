// Short lessons for a player's first games, each given only while it is true and of use.
import { t } from '../../words';
import { MOST_REWARDED } from '../buildings/factory';
import { longestRoom } from '../buildings/highway';
import { canHoldCorners, CORNERS_NEEDED, cornersHeld } from '../buildings/monument';
import { IDEAL_GROUP } from '../buildings/park';
import { emptySquares, squaresWith, type BuildingCode } from '../city';
import { offers, pool, type CityState } from '../rules';

export interface Tip {
  /** The same lesson always has the same ID, so that a game shows it only once. */
  readonly id: string;
  /** At most 90 characters. */
  readonly text: string;
}

/** A shorter road is no better than other buildings. */
const ROAD_WORTH_A_TIP = 3;
/** By this turn the player has seen the figures on the squares at work. */
const PLANNING_TURN = 4;

/** The tips for this turn, most pressing first. */
export function tipsFor(state: CityState): Tip[] {
  const { city, built } = state;
  const offered = offers(state);
  const turnsLeft = emptySquares(city).length;
  const count = (code: BuildingCode): number => squaresWith(city, code).length;
  // The tips on a type are for its own rule.
  const canBuildMore = (code: BuildingCode, more: number): boolean =>
    code !== city.twist?.code &&
    offered.includes(code) &&
    more > 0 &&
    more <= Math.min(turnsLeft, pool(state)[code] + 1);
  const road = offered.includes('HWY') ? longestRoom(city, 'row') : 0;

  const tips: (Tip | false)[] = [
    built.length <= 1 && {
      id: 'discard',
      text: t`Build one of the two offers. The other is discarded, and never comes back.`,
    },
    ((offered.includes('FAC') && count('HSE') > 0) || (offered.includes('HSE') && count('FAC') > 0)) && {
      id: 'spoiled-house',
      text: t`A factory spoils the houses beside it: they score just 1. Keep them apart.`,
    },
    road >= ROAD_WORTH_A_TIP &&
      canBuildMore('HWY', road) && {
        id: 'full-road',
        text: t`Highways start small, but ${road} side by side in a row are worth ${road * road}. Leave them room.`,
      },
    canBuildMore('FAC', MOST_REWARDED - count('FAC')) && {
      id: 'four-factories',
      text: t`One factory scores 1, but four score 16, wherever they stand.`,
    },
    canBuildMore('PRK', IDEAL_GROUP - count('PRK')) && {
      id: 'park-group',
      text: t`One park scores 1, but five joined together score 22.`,
    },
    canBuildMore('MON', CORNERS_NEEDED - cornersHeld(city)) &&
      canHoldCorners(city) && {
        id: 'three-corners',
        text: t`Put monuments on three corners, and every monument scores 4.`,
      },
    built.length + 1 >= PLANNING_TURN &&
      turnsLeft > built.length && {
        id: 'plan-ahead',
        text: t`A square shows what it adds now. A small gain that sets up a big one is often better.`,
      },
  ];
  return tips.filter((tip) => tip !== false);
}
