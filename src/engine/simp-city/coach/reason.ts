// Puts a cause into words, for a review and for a hint.
import { formatSquare } from '../../grid';
import { plural, sentences, t } from '../../words';
import type { Advisor, Ratings } from '../advisor/advisor';
import type { Position } from '../advisor/position';
import { scoringIn } from '../buildings';
import { isCorner, type City } from '../city';
import { nameOf, nameOfBuild } from '../names';
import type { Build } from '../rules';
import type { CityAdvice, RatedBuild } from './advice';
import { findCause, type Cause } from './cause';
import { MOST_COST } from './grading';
import { gainOf } from './room';

/** A cause as a sentence or two. It names the builds, so it reads the same whoever weighs them. */
export function describeCause(city: City, betterBuild: Build, worseBuild: Build, cause: Cause): string {
  const { kind, subject, high, low } = cause;
  const [better, worse, building] = [betterBuild, worseBuild, subject].map((each) => nameOfBuild(city, each));
  const [type, square] = [nameOf(subject.building), formatSquare(city, subject.square)];
  const { joining, usesCorners } = scoringIn(city, subject.building);
  const isRoad = joining === 'row' || joining === 'column';
  const takesCorner = usesCorners && isCorner(city, worseBuild.square);
  switch (kind) {
    case 'limits':
      if (isRoad) return t`A ${worse} cuts the road at ${square} short: it has room for ${low}, not ${high}.`;
      if (joining)
        return t`A ${worse} boxes in the group of the ${building}, which can then score only ${low}.`;
      if (takesCorner)
        return t`A ${worse} uses up a corner, so the ${building} can score only ${low}, not ${high}.`;
      return 2 * low < high
        ? t`A ${worse} spoils the ${building}, which can then score only ${low}, not ${high}.`
        : t`A ${worse} limits the ${building}, which can then score only ${low}, not ${high}.`;
    case 'cramped':
      if (worseBuild.building !== subject.building)
        return t`A ${worse} can score only ${low}. A ${better} has room to score ${high}.`;
      if (isRoad)
        return t`A road through ${formatSquare(city, worseBuild.square)} has room for only ${low}. Through ${square} it has room for ${high}.`;
      return joining
        ? t`The group of a ${worse} can score only ${low}. At ${square} it has room for more.`
        : t`A ${worse} can score only ${low}. At ${square} it has room to score ${high}.`;
    case 'blocks':
      if (isRoad) return t`A ${worse} blocks a road of ${high}. The longest that still fits is ${low}.`;
      return takesCorner
        ? t`A ${worse} uses up a corner, where a ${type} could score ${high}.`
        : t`A ${worse} takes the square where a ${type} could score ${high}. Elsewhere it can score only ${low}.`;
    case 'wastes':
      if (subject.square !== worseBuild.square)
        return t`A ${worse} spoils ${square}, where a ${type} would add ${high}.`;
      return takesCorner
        ? t`A ${worse} uses up a corner, where a ${type} would add ${high}.`
        : t`A ${worse} uses up a square where a ${type} would add ${high}.`;
    case 'prepares':
      return t`A ${better} prepares ${square}, where the next ${type} would then add ${high}.`;
    case 'adds':
      return low <= 0
        ? t`A ${better} scores ${high - low} more at once than a ${worse}.`
        : t`A ${better} adds ${high} at once, and a ${worse} only ${low}.`;
  }
}

/** Of the builds that are rated below the best, the one that adds most now. */
function mostTempting({ city }: Position, { best, builds }: Ratings): RatedBuild | undefined {
  return builds
    .filter(({ expected }) => best.expected - expected > MOST_COST.best)
    .map((build) => ({ build, gain: gainOf(city, build) }))
    .sort((one, other) => other.gain - one.gain || other.build.expected - one.build.expected)
    .at(0)?.build;
}

function describeGain(gain: number): string {
  const points = Math.abs(gain);
  return gain < 0
    ? plural(points, t`It loses ${points} point now.`, t`It loses ${points} points now.`)
    : plural(points, t`It adds ${points} point now.`, t`It adds ${points} points now.`);
}

/** The hint: the best build, and any visible cause of its lead over the most tempting other one. */
export function adviceFor(advisor: Advisor, position: Position): CityAdvice {
  const { city } = position;
  const ratings = advisor.rate(position);
  const { best } = ratings;
  const rival = mostTempting(position, ratings);
  const cause = rival && findCause(position, best, rival, advisor.compare(position, best, rival, 'explain'));
  const why = cause && cause.kind !== 'adds' ? describeCause(city, best, rival, cause) : undefined;
  return {
    ...ratings,
    reason: sentences(t`Build a ${nameOfBuild(city, best)}.`, why ?? describeGain(gainOf(city, best))),
    ...(cause && { squares: cause.squares }),
  };
}
