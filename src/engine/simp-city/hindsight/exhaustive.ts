// The best way to finish a city in its last turns, proven by trying every one.
import { neighbours } from '../../grid';
import { BUILDING_CODES, emptySquares } from '../city';
import type { Build } from '../rules';
import { totalScore } from '../score';
import type { FaceUpPosition, Finish } from './finish';

/** One more turn would take about six times the work. */
export const EXHAUSTIVE_TURNS = 7;

/** Each square that was empty has a digit of this many bits in a city's key. */
const DIGIT_BITS = 4;

/** The best finish of a position with `EXHAUSTIVE_TURNS` turns or fewer. */
export function exhaustiveFinish({ city: start, draws }: FaceUpPosition): Finish {
  const cells = [...start.cells];
  const city = { ...start, cells };
  const squares = emptySquares(start);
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
        visit(key | ((BUILDING_CODES.indexOf(building) + 1) << (DIGIT_BITS * place)));
        builds.pop();
      }
      cells[square] = null;
    });
  }

  visit(0);
  return best;
}
