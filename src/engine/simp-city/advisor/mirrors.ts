// Mirror images of a city, so that builds which are equally good get exactly the same rating.
import { allSquares, columnOf, rowOf, type Size, type Square } from '../../grid';
import { pick, seededRandom } from '../../random';
import { terrainAt, type City } from '../city';
import { startingCity, type RuleSet } from '../rule-set';
import type { Build } from '../rules';
import { totalScore } from '../score';

/** Where each square lands. */
export type Mirror = readonly Square[];

const TRIAL_CITIES = 200;

/** The city as it is, flipped left to right, flipped top to bottom, and flipped both ways. */
export function allMirrors(size: Size): Mirror[] {
  const across = (square: Square): Square => square + size.width - 1 - 2 * columnOf(size, square);
  const down = (square: Square): Square => square + (size.height - 1 - 2 * rowOf(size, square)) * size.width;
  const squares = allSquares(size);
  return [squares, squares.map(across), squares.map(down), squares.map(across).map(down)];
}

/** The mirrors that keep the terrain and the score. Found by trial, so that no scoring rule is assumed. */
export function scoreSymmetries(rules: RuleSet): Mirror[] {
  const random = seededRandom(1);
  const start = startingCity(rules);
  let mirrors = allMirrors(rules).filter((mirror) =>
    mirror.every((to, from) => terrainAt(start, to) === terrainAt(start, from)),
  );
  for (let trial = 0; trial < TRIAL_CITIES; trial++) {
    const cells = allSquares(rules).map((square) =>
      terrainAt(start, square) === 'land' ? pick(rules.buildings, random) : null,
    );
    const score = totalScore({ ...start, cells });
    mirrors = mirrors.filter(
      (mirror) => totalScore({ ...start, cells: mirror.map((square) => cells[square]) }) === score,
    );
  }
  return mirrors;
}

/** Of a build and its mirror images in a symmetrical city, the first in reading order. */
export function canonicalBuild(city: City, mirrors: readonly Mirror[], { building, square }: Build): Build {
  const symmetries = mirrors.filter((mirror) =>
    mirror.every((to, from) => city.cells[to] === city.cells[from]),
  );
  return { building, square: Math.min(...symmetries.map((mirror) => mirror[square])) };
}
