// The Easy and Normal levels, which aim by rules of thumb.
import { neighbours, type Square } from '../../grid';
import { pick, type Random } from '../../random';
import { SEAS } from '../options';
import { colourOf, marked, type Chart } from './chart';

/** Fires next to a hit if there is one, otherwise anywhere. */
export function aimEasy(chart: Chart, random: Random): Square {
  return pickFromFirst([besideHits(chart), marked(chart, 'unfired')], random);
}

/** Extends a line of hits, or else fires next to a hit, or else hunts on one colour of the chessboard. */
export function aimNormal(chart: Chart, random: Random): Square {
  return pickFromFirst(
    [lineEnds(chart), besideHits(chart), huntingSquares(chart), marked(chart, 'unfired')],
    random,
  );
}

function pickFromFirst(preferences: readonly Square[][], random: Random): Square {
  return pick(preferences.find((squares) => squares.length > 0) ?? [], random);
}

const isBesideHit = ({ marks }: Chart, square: Square): boolean =>
  neighbours(SEAS.standard, square).some((neighbour) => marks[neighbour] === 'hit');

function besideHits(chart: Chart): Square[] {
  return marked(chart, 'unfired').filter((square) => isBesideHit(chart, square));
}

/** The unfired squares with two hits in a straight line beside them. */
function lineEnds(chart: Chart): Square[] {
  const hitsBeside = (square: Square): Square[] =>
    neighbours(SEAS.standard, square).filter((neighbour) => chart.marks[neighbour] === 'hit');
  return marked(chart, 'unfired').filter((square) =>
    hitsBeside(square).some((hit) => hitsBeside(hit).includes(hit + (hit - square))),
  );
}

/** The unfired squares of the colour with more misses, so that the first miss settles the colour. */
function huntingSquares(chart: Chart): Square[] {
  const misses = marked(chart, 'miss');
  if (misses.length === 0 || chart.afloat.every((size) => size === 1)) return [];
  const colour = misses.filter((square) => colourOf(square) === 1).length * 2 > misses.length ? 1 : 0;
  return marked(chart, 'unfired').filter((square) => colourOf(square) === colour);
}
