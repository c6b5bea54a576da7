// Puts a cause into words, for a review and for a hint.
import { formatSquare } from '../../grid';
import { capitalised, plural, sentences, t } from '../../words';
import type { Advisor, Ratings } from '../advisor/advisor';
import type { Position } from '../advisor/position';
import { scoringIn } from '../buildings';
import { isCorner, type City } from '../city';
import { nameOfBuild, nounOf } from '../names';
import type { Build } from '../rules';
import type { CityAdvice, RatedBuild } from './advice';
import { findCause, type Cause } from './cause';
import { MOST_COST } from './grading';
import { gainOf } from './room';

/** A cause as a sentence or two. It names the builds, so it reads the same whoever weighs them. */
export function describeCause(city: City, better: Build, worse: Build, cause: Cause): string {
  return capitalised(wordsFor(city, better, worse, cause));
}

function wordsFor(city: City, betterBuild: Build, worseBuild: Build, cause: Cause): string {
  const { kind, subject, high, low } = cause;
  const [better, worse] = [betterBuild, worseBuild].map((each) => nameOfBuild(city, each, 'a'));
  const building = nameOfBuild(city, subject, 'the');
  const [type, square] = [nounOf(subject.building).a, formatSquare(city, subject.square)];
  const { joining, usesCorners } = scoringIn(city, subject.building);
  const isRoad = joining === 'row' || joining === 'column';
  const takesCorner = usesCorners && isCorner(city, worseBuild.square);
  switch (kind) {
    case 'limits':
      if (isRoad) return t`${worse} cuts the road at ${square} short: it has room for ${low}, not ${high}.`;
      if (joining) return t`${worse} boxes in ${building}, whose group can then score only ${low}.`;
      if (takesCorner)
        return t`${worse} uses up a corner, so ${building} can score only ${low}, not ${high}.`;
      return 2 * low < high
        ? t`${worse} spoils ${building}, which can then score only ${low}, not ${high}.`
        : t`${worse} limits ${building}, which can then score only ${low}, not ${high}.`;
    case 'cramped':
      if (worseBuild.building !== subject.building)
        return t`${worse} can score only ${low}, but ${better} has room to score ${high}.`;
      if (isRoad)
        return t`A road through ${formatSquare(city, worseBuild.square)} has room for only ${low}. Through ${square} it has room for ${high}.`;
      return joining
        ? t`${worse} is in a group that can score only ${low}. At ${square} it has room for more.`
        : t`${worse} can score only ${low}. At ${square} it has room to score ${high}.`;
    case 'blocks':
      if (isRoad) return t`${worse} blocks a road of ${high}. The longest that still fits is ${low}.`;
      return takesCorner
        ? t`${worse} uses up a corner, where ${type} could score ${high}.`
        : t`${worse} takes the square where ${type} could score ${high}. Elsewhere it can score only ${low}.`;
    case 'wastes':
      if (subject.square !== worseBuild.square)
        return t`${worse} spoils ${square}, where ${type} would add ${high}.`;
      return takesCorner
        ? t`${worse} uses up a corner, where ${type} would add ${high}.`
        : t`${worse} uses up a square where ${type} would add ${high}.`;
    case 'prepares':
      return t`${better} prepares ${square}, where ${type} would then add ${high}.`;
    case 'adds':
      return low <= 0
        ? t`${better} scores ${high - low} more at once than ${worse}.`
        : t`${better} adds ${high} at once, and ${worse} only ${low}.`;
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
    reason: sentences(t`Build ${nameOfBuild(city, best, 'a')}.`, why ?? describeGain(gainOf(city, best))),
    ...(cause && { squares: cause.squares }),
  };
}
