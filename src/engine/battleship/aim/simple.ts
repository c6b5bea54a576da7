// The Easy and Normal levels, which aim by rules of thumb.
import { columnOf, rowOf, type Square } from '../../grid';
import { pick, type Random } from '../../random';
import { extendsLine, hitsBeside, marked, type Chart } from './chart';

type Preference = (chart: Chart, square: Square) => boolean;

const isBesideHit: Preference = (chart, square) => hitsBeside(chart, square).length > 0;

/** Fires next to a hit if there is one, otherwise anywhere. */
export function aimEasy(chart: Chart, random: Random): Square {
  return pickPreferred(chart, [isBesideHit], random);
}

/** Extends a line of hits, or else fires next to a hit, or else hunts on the chessboard colour with more misses. */
export function aimNormal(chart: Chart, random: Random): Square {
  const isDark = (square: Square): boolean =>
    (columnOf(chart.sea, square) + rowOf(chart.sea, square)) % 2 > 0;
  const misses = marked(chart, 'miss');
  const huntsOnDark = misses.filter(isDark).length * 2 > misses.length;
  const hasColour = misses.length > 0 && chart.afloat.some((size) => size > 1);
  const isOnColour: Preference = (_, square) => hasColour && isDark(square) === huntsOnDark;
  return pickPreferred(chart, [extendsLine, isBesideHit, isOnColour], random);
}

/** A random unfired square that meets the first preference that can be met. */
function pickPreferred(chart: Chart, preferences: readonly Preference[], random: Random): Square {
  const unfired = marked(chart, 'unfired');
  const choices = preferences.map((isPreferred) => unfired.filter((square) => isPreferred(chart, square)));
  return pick(choices.find((squares) => squares.length > 0) ?? unfired, random);
}
