// What a build would add, and which other buildings it would affect.
import { formatSquare, type Square } from '../../grid';
import { listed, plural, sentences, signed, t } from '../../words';
import { buildingOf, scoringIn } from '../buildings';
import { groupOf, withBuilding, type BuildingCode, type City } from '../city';
import { nounOf, pluralOf } from '../names';
import { groupPointsAt, pointsAt } from '../score';

type Change = readonly [Square, number];

/** What building an offer on one square would do. */
export interface Preview {
  readonly square: Square;
  readonly gain: number;
  /** The other buildings that would gain or lose, and by how much. Points that only move are left out. */
  readonly changes: readonly Change[];
  /** All of this as a sentence. */
  readonly text: string;
}

/** "+2 for the house at B2", or for several of one type, "+3 for 3 highways". */
function describeChanges(city: City, changes: readonly Change[]): string[] {
  const codes = new Set(changes.flatMap(([square]) => city.cells[square] ?? []));
  return [...codes].map((code) => {
    const ofType = changes.filter(([square]) => city.cells[square] === code);
    const sum = ofType.reduce((total, [, change]) => total + change, 0);
    return ofType.length === 1
      ? t`${signed(sum)} for the ${nounOf(code)} at ${formatSquare(city, ofType[0][0])}`
      : t`${signed(sum)} for ${ofType.length} ${pluralOf(code)}`;
  });
}

function describe(
  after: City,
  building: BuildingCode,
  { square, gain, changes }: Omit<Preview, 'text'>,
): string {
  const [{ name }, points] = [buildingOf(building), Math.abs(gain)];
  const total =
    gain < 0
      ? plural(points, t`A ${name} here loses ${points} point.`, t`A ${name} here loses ${points} points.`)
      : plural(points, t`A ${name} here adds ${points} point.`, t`A ${name} here adds ${points} points.`);
  const own = gain - changes.reduce((sum, [, change]) => sum + change, 0);
  const others = describeChanges(after, changes);
  const members = scoringIn(after, building).joining === 'group' ? groupOf(after, square).length : 0;
  if (members <= 1 && others.length === 0) return total;
  const first =
    members > 1
      ? t`${signed(own)} by making a group of ${members} worth ${groupPointsAt(after, square)}`
      : t`${own} of its own`;
  return sentences(total, t`That is ${listed([first, ...others])}.`);
}

/** What each of the squares would bring, with this building on it. */
export function previewsOf(city: City, building: BuildingCode, squares: readonly Square[]): Preview[] {
  const { joining, usesOrder } = scoringIn(city, building);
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
    return { square, gain, changes, text: describe(after, building, { square, gain, changes }) };
  });
}
