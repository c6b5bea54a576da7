// What a square is worth to a type of building, found by trying its rule out. It knows no rule.
import type { Square } from '../../grid';
import { scoringIn } from '../buildings';
import { emptySquares, withBuilding, type BuildingCode, type City } from '../city';
import type { Build } from '../rules';
import { groupPointsAt, totalScore } from '../score';

/** Enough for every square around a building. A group that grows further is found by filling the land with its type. */
const MOST_IMPROVEMENTS = 8;

/** What a build adds to the score at once. */
export function gainOf(city: City, { building, square }: Build): number {
  return totalScore(withBuilding(city, square, building)) - totalScore(city);
}

/** A building's square, and the squares that its rule looks at. */
export function squaresAround(city: City, { building, square }: Build): Square[] {
  const built = withBuilding(city, square, building);
  return [square, ...scoringIn(city, building).looksAt(built, square)];
}

/**
 * The most that a building, or its group, could come to score if the empty squares took whichever of `toCome`
 * suit it. They are all filled with one type, and those that its rule looks at are then improved one by one.
 */
export function roomOf(start: City, { building, square }: Build, toCome: readonly BuildingCode[]): number {
  const cells = [...withBuilding(start, square, building).cells];
  const city = { ...start, cells };
  const scoring = scoringIn(city, building);
  const points = (): number =>
    scoring.joining === 'group' ? groupPointsAt(city, square) : (scoring.points(city, square) ?? 0);
  const empty = emptySquares(city);

  /** Puts the best type on a square. Says whether that gained. */
  function improve(other: Square): boolean {
    const [before, first] = [points(), cells[other]];
    const results = toCome.map((code) => ((cells[other] = code), points()));
    const most = Math.max(...results);
    cells[other] = most > before ? toCome[results.indexOf(most)] : first;
    return most > before;
  }

  /** A group looks further as it grows, so the squares are asked for afresh. */
  function squaresInSight(): Square[] {
    const own = cells.map((code, other) => (code !== building && empty.includes(other) ? null : code));
    return scoring.looksAt({ ...city, cells: own }, square).filter((other) => empty.includes(other));
  }

  if (toCome.length === 0) return points();
  return Math.max(
    ...toCome.map((filler) => {
      for (const other of empty) cells[other] = filler;
      for (let count = 0; count < MOST_IMPROVEMENTS && squaresInSight().some(improve);) count++;
      return points();
    }),
  );
}
