// Measures how soon Connect Four's analysis, Perfect level and review answer.
import { analyse } from '../../src/engine/connect-four/analysis';
import { BOOK_DISCS, bookKeyOf, loadSolverWithBook } from '../../src/engine/connect-four/book';
import { loadConnectFourPlayer } from '../../src/engine/connect-four/computer-player';
import { chooseColumn } from '../../src/engine/connect-four/levels';
import { DEFAULT_OPTIONS } from '../../src/engine/connect-four/options';
import {
  EMPTY,
  isOver,
  nextPositions,
  positionAfter,
  type Position,
} from '../../src/engine/connect-four/solver/position';
import { seededRandom } from '../../src/engine/random';
import { readAsset } from '../read-asset';
import { playGame } from './match';
import { quietPositions } from './positions';
import { mean, summarise, timed, type Report } from '../statistics';

const SEED = 1;

/** Every unfinished position of up to so many discs, counting mirror images once. */
export function openingPositions(discs: number): Position[] {
  const plies = [[EMPTY]];
  while (plies.length <= discs) {
    const next = plies[plies.length - 1].flatMap(nextPositions).filter((position) => !isOver(position));
    plies.push([...new Map(next.map((position) => [bookKeyOf(position), position])).values()]);
  }
  return plies.flat();
}

/** Times the analysis of every position whose columns are all in the book. */
export async function measureBook(report: Report): Promise<void> {
  const from = performance.now();
  const { solver } = await loadSolverWithBook(readAsset);
  report('Loading the solver and the book', `${Math.round(performance.now() - from)} ms`);
  const times = openingPositions(BOOK_DISCS - 1).map((position) =>
    timed(() => [...analyse(solver, position)]),
  );
  report(`Every column exact, all ${times.length} up to 7 discs`, summarise(times));
}

/** Times the analysis of the hardest positions, which are those just past the book. */
export async function measureAnalysis(report: Report): Promise<void> {
  const { solver } = await loadSolverWithBook(readAsset);
  const times = quietPositions(1000, 8, SEED, 14).map((moves) => {
    const advice = analyse(solver, positionAfter(moves));
    const first = timed(() => advice.next());
    return { first, all: first + timed(() => [...advice]) };
  });
  report('First estimates, 1,000 of 8 to 14 discs', summarise(times.map(({ first }) => first)));
  report('Every column exact, 1,000 of 8 to 14 discs', summarise(times.map(({ all }) => all)));
}

/** Times Perfect in positions that it did not play into, as after a paste or a change of level. */
export async function measurePerfect(report: Report): Promise<void> {
  const { solver, book } = await loadSolverWithBook(readAsset);
  const random = seededRandom(SEED);
  for (const [fewest, most] of [
    [1, 7],
    [8, 11],
  ]) {
    const times = quietPositions(200, fewest, SEED, most).map((moves) =>
      timed(() => chooseColumn(solver, book, positionAfter(moves), 'perfect', random)),
    );
    report(`Perfect’s reply, 200 of ${fewest} to ${most} discs`, summarise(times));
  }
}

/** Times reviews of each level's games against itself, and gives the accuracy that they report. */
export async function measureReviews(report: Report): Promise<void> {
  const player = await loadConnectFourPlayer(readAsset);
  const random = seededRandom(SEED);
  for (const level of ['easy', 'medium', 'hard'] as const) {
    const accuracies: number[] = [];
    const times = Array.from({ length: 10 }, () => {
      const moves = [...playGame(player, [level, level], 0, random).position];
      return timed(() => {
        for (const { accuracy } of player.review({ options: DEFAULT_OPTIONS, setup: null, moves })) {
          accuracies.push(...accuracy.filter((percent) => percent !== null));
        }
      });
    });
    report(
      `Review, 10 games of ${level} against itself`,
      `${summarise(times)}; accuracy ${Math.round(mean(accuracies))}`,
    );
  }
}
