// Turns the evidence against a move into its cost and grade.
import type { Grade } from '../../review';
import type { Estimate } from '../advisor/playouts';

/** The most points that a move of each grade gives away. More is a blunder. */
export const MOST_COST = { best: 0.1, good: 0.5, inaccuracy: 1.2, mistake: 2.5 } as const;
/** A move has the benefit of the doubt, by this many standard errors: nine times in ten it lost at least its cost. */
const DOUBT = 1.3;

/** To one decimal. Adding 0 turns −0, which would be shown with its sign, into 0. */
export const rounded = (points: number): number => Math.round(points * 10) / 10 + 0;

/** What a move is charged, given how far its rival leads it. */
export function costOf({ mean, error }: Estimate): number {
  return rounded(Math.max(0, mean - DOUBT * error));
}

/** The grade of a move with this cost. */
export function gradeOf(cost: number): Grade {
  const grades = ['best', 'good', 'inaccuracy', 'mistake'] as const;
  return grades.find((grade) => cost <= MOST_COST[grade]) ?? 'blunder';
}
