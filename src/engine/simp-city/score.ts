// Scoring a city: by square, by type and in total.
import type { Square } from '../grid';
import { scoringIn } from './buildings';
import { groupOf, type BuildingCode, type City } from './city';

/** One type's line of the breakdown. */
export interface ScoreLine {
  readonly code: BuildingCode;
  /** In reading order. */
  readonly terms: readonly number[];
  readonly sum: number;
}

/** A square's points, or null if it is empty or counted with its group. */
export function pointsAt(city: City, square: Square): number | null {
  const code = city.cells[square];
  return code === null ? null : scoringIn(city, code).points(city, square);
}

/** What the group of the building on this square scores, for a type whose groups score once. */
export function groupPointsAt(city: City, square: Square): number {
  return pointsAt(city, Math.min(...groupOf(city, square))) ?? 0;
}

/** The whole city's score. */
export function totalScore(city: City): number {
  let total = 0;
  for (let square = 0; square < city.cells.length; square++) total += pointsAt(city, square) ?? 0;
  return total;
}

/** The terms of each of the given types. */
export function breakdown(city: City, codes: readonly BuildingCode[]): ScoreLine[] {
  return codes.map((code) => {
    const terms = city.cells.flatMap((cell, square) => (cell === code ? (pointsAt(city, square) ?? []) : []));
    return { code, terms, sum: terms.reduce((sum, term) => sum + term, 0) };
  });
}

/** "HSE: 4 + 3 + 1 = 8", or "HSE: 0" with none built. */
export function formatScoreLine({ code, terms, sum }: ScoreLine): string {
  return terms.length > 0 ? `${code}: ${terms.join(' + ')} = ${sum}` : `${code}: 0`;
}
