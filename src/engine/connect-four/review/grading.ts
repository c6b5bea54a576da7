// Turns exact ratings into the review's chart values, grades and accuracy.
import type { Grade } from '../../review';
import type { ExactRating } from '../advice';

const WIN_NOW = 100;
/** What a win is still worth when it is very far off. */
const DISTANT_WIN = 20;
/** Each further move to a win keeps this share of its worth above DISTANT_WIN. */
const DECAY = 0.8;

/** The least cost of each grade. A win in 4 for a win in 3 is good; a win in 3 for a win in 2 is not. */
const INACCURACY = 12;
const MISTAKE = 30;
const BLUNDER = 60;

/** From -100 to 100 for the mover. A near result counts for more, since people find it and miss a distant one. */
export function valueOf({ verdict, moves }: ExactRating): number {
  if (verdict === 'draw') return 0;
  const size = Math.round(DISTANT_WIN + (WIN_NOW - DISTANT_WIN) * DECAY ** (moves - 1));
  return verdict === 'win' ? size : -size;
}

/** The value that a move gives away, which is 0 if it is as good as the best. */
export function costOf(best: ExactRating, played: ExactRating): number {
  const cost = valueOf(best) - valueOf(played);
  // Changing the outcome is at least a mistake, however far off the end is.
  if (played.verdict !== best.verdict) return Math.max(cost, MISTAKE);
  return cost < INACCURACY ? 0 : cost;
}

/** The grade of a move, given the rating of the best one. */
export function gradeOf(best: ExactRating, played: ExactRating): Grade {
  const cost = costOf(best, played);
  if (cost >= BLUNDER) return 'blunder';
  if (cost >= MISTAKE) return 'mistake';
  if (cost >= INACCURACY) return 'inaccuracy';
  return played.moves === best.moves ? 'best' : 'good';
}

/** From 0 to 100: the mean credit for these moves, from full at no cost to none for a blunder. */
export function accuracyOf(costs: readonly number[]): number {
  if (costs.length === 0) return 100;
  const lost = costs.reduce((sum, cost) => sum + Math.min(cost, BLUNDER) / BLUNDER, 0);
  return Math.round(100 * (1 - lost / costs.length));
}
