// Reviews a whole game: every move, then each player's accuracy and lesson.
import type { Seat } from '../../game';
import { unwrap } from '../../result';
import type { ConnectFourOptions } from '../options';
import { drop, formatColumn, parseColumn, start } from '../rules';
import type { Solver } from '../solver/solver';
import { accuracyOf } from './grading';
import { reviewMove, type MoveReview } from './move';
import type { ConnectFourReview } from './types';

const SEATS: readonly Seat[] = [0, 1];

/** Names the costliest of one player's moves, and the latest of equals, since that is the easiest to see. */
function lessonOf(moves: readonly MoveReview[], colour: string): string {
  const highestCost = Math.max(...moves.map(({ step }) => step.cost));
  const worst = moves.filter(({ step }) => step.cost === highestCost).at(-1);
  if (!worst?.fault) return `${colour} made no mistakes.`;
  const { step, fault } = worst;
  return `On move ${step.turn}, column ${formatColumn(step.detail.column)} ${fault.phrase}. ${fault.tip}`;
}

/** Yields the progress after each move, and last the whole review. */
export function* reviewGame(
  solver: Solver,
  options: ConnectFourOptions,
  moves: readonly string[],
): Generator<ConnectFourReview> {
  const columns = moves.map((move) => unwrap(parseColumn(move)));
  const states = [unwrap(start(options))];
  for (const [index, column] of columns.entries()) states.push(unwrap(drop(states[index], column)));
  const chartLabel = `${options.colours[0]}’s advantage`;

  // Backwards, since late positions are quick and their proofs speed up the earlier ones.
  const reviews: MoveReview[] = [];
  for (let index = columns.length - 1; index >= 0; index--) {
    const progress = reviews.length / columns.length;
    yield { progress, steps: [], accuracy: [], chartLabel, lessons: [], overview: null };
    reviews.unshift(reviewMove(solver, states[index], columns[index]));
  }

  const choicesBySeat = SEATS.map((seat) =>
    reviews.filter(({ step, wasChoice }) => step.seat === seat && wasChoice),
  );
  yield {
    progress: 1,
    steps: reviews.map(({ step }) => step),
    accuracy: choicesBySeat.map((choices) => accuracyOf(choices.map(({ step }) => step.cost))),
    chartLabel,
    lessons: SEATS.map((seat) => lessonOf(choicesBySeat[seat], options.colours[seat])),
    overview: { decidingMove: reviews.filter((each) => each.changedOutcome).at(-1)?.step.index ?? null },
  };
}
