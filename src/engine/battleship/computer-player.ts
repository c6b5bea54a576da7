// Battleship's computer player: the opponent, the hint and the review.
import type { ComputerPlayerLoader } from '../computer-player';
import { otherSeat } from '../game';
import type { Random } from '../random';
import { formatAction } from './actions';
import type { BattleshipAdvice } from './advice';
import { chartOf, type Chart } from './aim/chart';
import { AIMS } from './aim/levels';
import { hintFor } from './coach/hint';
import { review } from './coach/review';
import type { BattleshipTypes } from './game';
import { levelNamed } from './options';
import type { BattleshipView } from './view';

/** Makes the computer player, which needs no files. */
export const loadBattleshipPlayer: ComputerPlayerLoader<BattleshipTypes> = () =>
  Promise.resolve({ choose, advise, review });

function enemyChart(view: BattleshipView): Chart {
  return chartOf(view, view.sides[otherSeat(view.seat ?? view.toMove)]);
}

function choose(view: BattleshipView, level: string, random: Random): string {
  if (view.phase !== 'battle') throw new Error('The computer only fires during the battle.');
  return formatAction(view, { kind: 'fire', square: AIMS[levelNamed(level)](enemyChart(view), random) });
}

function* advise(view: BattleshipView): Generator<BattleshipAdvice> {
  if (view.phase === 'battle') yield hintFor(enemyChart(view));
}
