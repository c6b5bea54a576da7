// Looks back over a game: first each move's grade, and then what was still possible after it.
import type { BestGame, FinishedGame } from '../../computer-player';
import { unwrap } from '../../result';
import { reviewInProgress } from '../../review';
import type { Advisor } from '../advisor/advisor';
import type { CityTypes } from '../game';
import { fromBestGame } from '../hindsight/best-city';
import { Hindsight } from '../hindsight/possible';
import { isSearchable } from '../hindsight/search';
import { build, parseBuild, start } from '../rules';
import type { CityReview } from './advice';
import { judgeTurn, type JudgedTurn } from './judge-turn';
import { CHART_LABEL, reportOf } from './report';

/** Each report of progress redraws the page, so the grading of a long game makes no more than this. */
const MOST_REPORTS = 16;

/**
 * Yields its progress, then the graded steps, and then those again as hindsight reaches each turn.
 * `findBest` is asked only if the game brings no best city that its deal allows.
 */
export function* reviewGame(
  advisor: Advisor,
  game: FinishedGame<CityTypes>,
  findBest: () => BestGame | null,
): Iterable<CityReview> {
  const { length } = game.moves;
  const hasHindsight = isSearchable(game.options);
  const work = hasHindsight ? 2 * length + 1 : length;
  const opening = unwrap(start(game.options, game.setup));
  const turns: JudgedTurn[] = [];
  let state = opening;
  for (const text of game.moves) {
    const move = unwrap(parseBuild(state, text));
    const next = unwrap(build(state, move));
    turns.push(judgeTurn(advisor, state, move));
    state = next;
    if (turns.length < length && turns.length % Math.ceil(length / MOST_REPORTS) === 0)
      yield reviewInProgress(turns.length / work, CHART_LABEL);
  }
  yield reportOf(turns, hasHindsight ? undefined : null, length / work);

  const best = hasHindsight && (fromBestGame(opening, game.best) ?? fromBestGame(opening, findBest()));
  if (!best) return;
  const hindsight = new Hindsight(turns, best);
  for (let done = length + 1; done < work; done++) {
    yield reportOf(turns, hindsight, done / work);
    hindsight.advance();
  }
  yield reportOf(turns, hindsight, 1);
}
