// The Best level: turns the odds into a shot.
import type { Square } from '../../grid';
import { pick, type Random } from '../../random';
import { marked, type Chart } from './chart';
import { hitChances, oddsOf } from './odds';

const EFFORT = 64;

/** Fires where a hit is most likely. */
export function aimBest(chart: Chart, random: Random): Square {
  const chances = hitChances(chart, oddsOf(chart, EFFORT));
  const top = Math.max(...chances);
  return pick(
    marked(chart, 'unfired').filter((square) => chances[square] >= top * 0.99),
    random,
  );
}
