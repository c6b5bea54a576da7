// Says how two builds differ: in what they add now, and in which buildings' points they lead to. It knows no rule.
import { decimal, plural, sentences, t } from '../../words';
import type { Advisor, Ratings } from '../advisor/advisor';
import type { Comparison } from '../advisor/comparison';
import type { Position } from '../advisor/position';
import { withBuilding, type BuildingCode } from '../city';
import { nameOfBuild, pluralOf } from '../names';
import type { Build } from '../rules';
import { totalScore } from '../score';
import type { RatedBuild } from './advice';
import { MOST_COST } from './grading';

/** A difference in one type's points is told only if it is this many points, and this many times its error. */
const NOTABLE_POINTS = 0.3;
const NOTABLE_ERRORS = 2;

export interface Difference {
  readonly code: BuildingCode;
  /** Always above 0. */
  readonly points: number;
}

/** What a build adds to the score at once. */
export function gainOf({ city }: Position, { building, square }: Build): number {
  return totalScore(withBuilding(city, square, building)) - totalScore(city);
}

/** The types in which the first build clearly gains (1) or loses (−1), the largest difference first. */
export function differencesIn({ byBuilding }: Comparison, sign: 1 | -1): Difference[] {
  return byBuilding
    .filter(({ mean, error }) => sign * mean >= Math.max(NOTABLE_POINTS, NOTABLE_ERRORS * error))
    .map(({ code, mean }) => ({ code, points: sign * mean }))
    .sort((one, other) => other.points - one.points);
}

/** Of the builds that are rated below the best, the one that adds most now. */
export function mostTempting(position: Position, { best, builds }: Ratings): RatedBuild | undefined {
  return builds
    .filter(({ expected }) => best.expected - expected > MOST_COST.best)
    .map((build) => ({ build, gain: gainOf(position, build) }))
    .sort((one, other) => other.gain - one.gain || other.build.expected - one.build.expected)
    .at(0)?.build;
}

/** A sentence on where a build gains on its rival by the end, and what it gives up for that. */
export function describeComparison({ city }: Position, rival: Build, comparison: Comparison): string {
  const other = nameOfBuild(city, rival);
  const figures = ({ code, points }: Difference): [string, string] => [decimal(points), pluralOf(code)];
  const [gain, second] = differencesIn(comparison, 1) as (Difference | undefined)[];
  const loss = differencesIn(comparison, -1).at(0);
  if (!gain) return t`It is rated above a ${other}, but no one type of building makes the difference.`;
  const [more, type] = figures(gain);
  const [alsoMore, secondType] = figures(second ?? gain);
  // A loss is told only beside gains that outweigh it, or the better move would sound the worse.
  if (loss && loss.points < gain.points + (second?.points ?? 0)) {
    const [fewer, lostType] = figures(loss);
    return second
      ? t`Compared with a ${other}, it leads to about ${more} more points from ${type} and ${alsoMore} more from ${secondType}, for ${fewer} fewer from ${lostType}.`
      : t`Compared with a ${other}, it leads to about ${more} more points from ${type}, for ${fewer} fewer from ${lostType}.`;
  }
  return second
    ? t`Compared with a ${other}, it leads to about ${more} more points from ${type}, and ${alsoMore} more from ${secondType}.`
    : t`Compared with a ${other}, it leads to about ${more} more points from ${type}.`;
}

/** A sentence on what a build adds at once. */
export function describeGain(gain: number): string {
  const points = Math.abs(gain);
  return gain < 0
    ? plural(points, t`It loses ${points} point now.`, t`It loses ${points} points now.`)
    : plural(points, t`It adds ${points} point now.`, t`It adds ${points} points now.`);
}

/** A sentence on what a build adds at once, beside a better build that leads to more. */
export function describeShortfall(position: Position, played: Build, better: Build): string {
  const other = nameOfBuild(position.city, better);
  const lead = gainOf(position, played) - gainOf(position, better);
  if (lead > 0) return t`It scores ${lead} more at once than a ${other}, but less by the end.`;
  if (lead < 0) return t`It scores ${-lead} less at once than a ${other}, and does not catch up.`;
  return t`It scores the same at once as a ${other}, but less by the end.`;
}

/** The hint's reason: what the best build adds now, and where it gains on the most tempting other one. */
export function reasonFor(advisor: Advisor, position: Position, ratings: Ratings): string {
  const { best } = ratings;
  const now = sentences(
    t`Build a ${nameOfBuild(position.city, best)}.`,
    describeGain(gainOf(position, best)),
  );
  const rival = mostTempting(position, ratings);
  if (!rival) return now;
  const comparison = advisor.compare(position, best, rival, 'explain');
  // The message line has room for one type.
  const largest = differencesIn(comparison, 1).at(0)?.code;
  const byBuilding = comparison.byBuilding.filter(({ code }) => code === largest);
  return sentences(now, describeComparison(position, rival, { ...comparison, byBuilding }));
}
