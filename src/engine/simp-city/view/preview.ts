// What a build would add, and which other buildings it would affect.
import type { Square } from '../../grid';
import { capitalised, plural, sentences, t } from '../../words';
import { scoringIn } from '../buildings';
import { groupOf, withBuilding, type BuildingCode, type City } from '../city';
import { nameOfBuild, nounOf } from '../names';
import { groupPointsAt, pointsAt } from '../score';

type Change = readonly [Square, number];

/** What building an offer on one square would do. */
export interface Preview {
  readonly square: Square;
  readonly gain: number;
  /** The other buildings that would gain or lose, and by how much. Points that only move are left out. */
  readonly changes: readonly Change[];
  /** The squares that its rule would look at. */
  readonly looksAt: readonly Square[];
  /** The gain and the changes, in words. */
  readonly text: string;
}

const sumOf = (changes: readonly Change[]): number => changes.reduce((sum, [, change]) => sum + change, 0);

/** A sentence on buildings of one type that all gain, or all lose. */
function describeChange(city: City, code: BuildingCode, changes: readonly Change[]): string {
  const names = nounOf(code).plural;
  const [sum, count] = [sumOf(changes), changes.length];
  if (count > 1)
    return sum > 0 ? t`${count} ${names} gain ${sum} in all.` : t`${count} ${names} lose ${-sum} in all.`;
  const subject = nameOfBuild(city, { building: code, square: changes[0][0] }, 'the');
  return capitalised(sum > 0 ? t`${subject} gains ${sum}.` : t`${subject} loses ${-sum}.`);
}

function describeChanges(city: City, changes: readonly Change[]): string[] {
  const codes = new Set(changes.flatMap(([square]) => city.cells[square] ?? []));
  return [...codes].flatMap((code) =>
    [1, -1]
      .map((sign) => changes.filter(([square, change]) => city.cells[square] === code && sign * change > 0))
      .filter((alike) => alike.length > 0)
      .map((alike) => describeChange(city, code, alike)),
  );
}

function describe(
  after: City,
  building: BuildingCode,
  { square, gain, changes }: Pick<Preview, 'square' | 'gain' | 'changes'>,
): string {
  const [subject, points] = [nounOf(building).a, Math.abs(gain)];
  const total =
    gain < 0
      ? plural(points, t`${subject} here loses ${points} point.`, t`${subject} here loses ${points} points.`)
      : plural(points, t`${subject} here adds ${points} point.`, t`${subject} here adds ${points} points.`);
  const members = scoringIn(after, building).joining === 'group' ? groupOf(after, square).length : 0;
  const own =
    members > 1
      ? t`It makes a group of ${members}, worth ${groupPointsAt(after, square)}.`
      : changes.length > 0 && t`It scores ${gain - sumOf(changes)} itself.`;
  return sentences(capitalised(total), own, ...describeChanges(after, changes));
}

/** What each of the squares would bring, with this building on it. */
export function previewsOf(city: City, building: BuildingCode, squares: readonly Square[]): Preview[] {
  const scoring = scoringIn(city, building);
  const { joining, usesOrder } = scoring;
  const before = city.cells.map((_, square) => pointsAt(city, square) ?? 0);
  return squares.map((square) => {
    const after = withBuilding(city, square, building);
    const changes: Change[] = [];
    let gain = 0;
    for (let other = 0; other < before.length; other++) {
      const change = (pointsAt(after, other) ?? 0) - before[other];
      gain += change;
      // Reading order decides which park lists its group's points, and which four factories score 4.
      const onlyMoves = city.cells[other] === building && (joining === 'group' || (usesOrder && change < 0));
      if (change !== 0 && other !== square && !onlyMoves) changes.push([other, change]);
    }
    const text = describe(after, building, { square, gain, changes });
    return { square, gain, changes, looksAt: scoring.looksAt(after, square), text };
  });
}
