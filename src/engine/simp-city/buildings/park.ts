// The park, which scores once for each connected group.
import { formatSquare, neighbours } from '../../grid';
import { t } from '../../words';
import type { Building, Scoring } from '../building';
import { groupOf, isEmpty } from '../city';

const POINTS_BY_SIZE = [0, 1, 3, 8, 16, 22];
/** Past this size, a park adds only 1. */
const IDEAL_GROUP = POINTS_BY_SIZE.length - 1;

/** What a group of this many parks scores in all. */
export function groupPoints(size: number): number {
  return POINTS_BY_SIZE[Math.min(size, IDEAL_GROUP)] + Math.max(0, size - IDEAL_GROUP);
}

/** The scoring of parks that score once for each group, by its size. */
export function groupScoring(
  pointsFor: (size: number) => number,
): Pick<Scoring, 'joining' | 'points' | 'explain' | 'looksAt'> {
  return {
    joining: 'group',
    points(city, square) {
      const group = groupOf(city, square);
      return square === Math.min(...group) ? pointsFor(group.length) : null;
    },
    explain(city, square) {
      const group = groupOf(city, square);
      if (group.length === 1) return t`No other park joins it.`;
      const first = formatSquare(city, Math.min(...group));
      return t`Its group of ${group.length} parks scores ${pointsFor(group.length)}, counted once, at ${first}.`;
    },
    looksAt(city, square) {
      const group = groupOf(city, square);
      const room = group.flatMap((park) => neighbours(city, park)).filter((other) => isEmpty(city, other));
      return [...group, ...new Set(room)];
    },
  };
}

export const park: Building = {
  code: 'PRK',
  noun: { name: t`Park`, a: t`a Park`, the: t`the Park`, plural: t`Parks` },
  rule: () => t`Joined parks score once: 1, 3, 8, 16 or 22 points for one to five, then 1 more for each.`,
  shortRule: () => t`A joined group scores 1, 3, 8, 16, 22 as it grows, then 1 more each.`,
  example: ['PRK PRK ...', 'PRK ... PRK'],
  ...groupScoring(groupPoints),
};
