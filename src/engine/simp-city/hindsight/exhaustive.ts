// The best way to finish a city in its last turns, proven by trying every one.
import { neighbours } from '../../grid';
import { BUILDING_CODES, emptySquares } from '../city';
import type { Build } from '../rules';
import { totalScore } from '../score';
import type { FaceUpPosition, Finish } from './finish';

/** One more turn would take about six times the work. */
export const EXHAUSTIVE_TURNS = 7;

/** A city's key has a digit in this base for each square that was empty. A double holds a lesson's ten exactly. */
const RADIX = BUILDING_CODES.length + 1;

/** The best finish of a position. It is quick for `EXHAUSTIVE_TURNS` turns or fewer, and for a lesson. */
export function exhaustiveFinish({ city: start, draws }: FaceUpPosition): Finish {
  const cells = [...start.cells];
  const city = { ...start, cells };
  const squares = emptySquares(start);
  const placeValues = squares.map((_, place) => squares.slice(0, place).reduce((value) => value * RADIX, 1));
  const isBare = !cells.some(Boolean);
  const builds: Build[] = [];
  // Many orders of play reach the same city.
  const seen = new Set<number>();
  let best: Finish = { total: -1, builds };

  function visit(key: number): void {
    if (seen.has(key)) return;
    seen.add(key);
    const turn = builds.length;
    if (turn === squares.length) {
      const total = totalScore(city);
      if (total > best.total) best = { total, builds: [...builds] };
      return;
    }
    squares.forEach((square, place) => {
      const isOpen = (isBare && turn === 0) || neighbours(city, square).some((other) => cells[other]);
      if (cells[square] || !isOpen) return;
      for (const building of [draws[2 * turn], draws[2 * turn + 1]]) {
        cells[square] = building;
        builds.push({ building, square });
        visit(key + (BUILDING_CODES.indexOf(building) + 1) * placeValues[place]);
        builds.pop();
      }
      cells[square] = null;
    });
  }

  visit(0);
  return best;
}
