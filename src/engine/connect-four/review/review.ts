// Reviews a whole game: every move, then each player's accuracy and takeaway.
import { COMPUTER_SEAT, computerLevel, SEATS } from '../../opponent';
import { unwrap } from '../../result';
import { choosePuzzles, reviewInProgress } from '../../review';
import { t } from '../../words';
import { colourOf } from '../colour-names';
import type { ConnectFourOptions } from '../options';
import { drop, parseColumn, start } from '../rules';
import type { Solver } from '../solver/solver';
import { accuracyOf } from './grading';
import { reviewMove, type MoveReview } from './move';
import type { ConnectFourReview } from './types';

/** The tip for the costliest of one player's moves. It names no move, since that one may be a puzzle. */
function takeawayOf(moves: readonly MoveReview[]): string {
  const highestCost = Math.max(...moves.map(({ step }) => step.cost));
  const worst = moves.filter(({ step }) => step.cost === highestCost).at(-1);
  return worst?.fault?.tip ?? t`No move was a mistake.`;
}

/** Yields the progress after each move, and last the whole review. The first `pasted` moves are nobody's. */
export function* reviewGame(
  solver: Solver,
  options: ConnectFourOptions,
  moves: readonly string[],
  pasted = 0,
): Generator<ConnectFourReview> {
  const columns = moves.map((move) => unwrap(parseColumn(move)));
  const states = [unwrap(start(options))];
  for (const [index, column] of columns.entries()) states.push(unwrap(drop(states[index], column)));
  const chartLabel = t`${colourOf(options, 0)}’s advantage`;

  // Backwards, since late positions are quick and their proofs speed up the earlier ones.
  const reviews: MoveReview[] = [];
  for (let index = columns.length - 1; index >= 0; index--) {
    yield reviewInProgress(reviews.length / columns.length, chartLabel);
    reviews.unshift(reviewMove(solver, states[index], columns[index]));
  }

  const own = reviews.slice(pasted);
  const bySeat = SEATS.map((seat) => own.filter(({ step }) => step.seat === seat));
  const choicesBySeat = bySeat.map((played) => played.filter(({ wasChoice }) => wasChoice));
  const byPeople = own.filter(({ step }) => !computerLevel(options) || step.seat !== COMPUTER_SEAT);
  yield {
    progress: 1,
    steps: reviews.map(({ step }) => (step.index < pasted ? { ...step, isPasted: true } : step)),
    puzzles: choosePuzzles(
      byPeople.map(({ step }) => step),
      ({ detail }) => detail.bestSquare,
    ),
    accuracy: SEATS.map((seat) =>
      bySeat[seat].length > 0 ? accuracyOf(choicesBySeat[seat].map(({ step }) => step.cost)) : null,
    ),
    chartLabel,
    takeaways: SEATS.map((seat) => takeawayOf(choicesBySeat[seat])),
    overview: { decidingMove: reviews.filter((each) => each.changedOutcome).at(-1)?.step.index ?? null },
  };
}
