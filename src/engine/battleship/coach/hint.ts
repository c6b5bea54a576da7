// The hint: each square's chance, where Best would fire, and why that may not be the likeliest square.
import { formatSquare, type Square } from '../../grid';
import { seededRandom } from '../../random';
import { sentences, t } from '../../words';
import type { BattleshipAdvice } from '../advice';
import { pickHighest, rateSquares, type ParityPattern } from '../aim/best';
import { marked, type Chart } from '../aim/chart';
import { hitChances, occupancyOf, type Occupancy } from '../aim/occupancy';

/** Higher than Best's, since the figures are shown. A review pays it for every shot. */
export const HINT_EFFORT = 2000;
/** One seed settles every tie, so that asking again gives the same answer. */
const SEED = 1;

/** A chance as the whole number that a heat map shows. */
export const percent = (chance: number): number => Math.round(100 * chance);

/** The hint for a chart with a ship afloat. */
export function hintFor(chart: Chart): BattleshipAdvice {
  const random = seededRandom(SEED);
  const occupancy = occupancyOf(chart, HINT_EFFORT);
  const chances = hitChances(chart, occupancy);
  const { worths, patterns } = rateSquares(chart, occupancy, random);
  const unfired = marked(chart, 'unfired');
  const best = pickHighest(unfired, (square) => worths[square], random);
  const likeliest = pickHighest(unfired, (square) => chances[square], random);
  if (percent(chances[best]) === percent(chances[likeliest])) return { chances, best, reason: null };

  const [rival, advised] = [likeliest, best].map((square) => formatSquare(chart.sea, square));
  const figure = t`${rival} shows ${percent(chances[likeliest])}%.`;
  const advantage =
    patternAdvantage(advised, patterns, best, likeliest) ??
    shipAdvantage(advised, chart, occupancy, best, likeliest);
  return { chances, best, reason: sentences(figure, advantage) };
}

function patternAdvantage(
  name: string,
  patterns: readonly ParityPattern[],
  best: Square,
  rival: Square,
): string | undefined {
  const pattern = patterns.find(({ squares }) => squares.includes(best) && !squares.includes(rival));
  if (!pattern) return undefined;
  return pattern.size === 2
    ? t`But ${name} keeps the search to one colour of a chessboard, which a 2-square ship cannot avoid.`
    : t`But ${name} keeps the search to one diagonal in every ${pattern.size}, which a ship of that length cannot avoid.`;
}

/** With no pattern in its favour, a less likely square can only be better for one of the ships. */
function shipAdvantage(
  name: string,
  { afloat }: Chart,
  { damaged, unhit }: Occupancy,
  best: Square,
  rival: Square,
): string {
  const smallest = afloat.filter((_, ship) => unhit[ship][best] > unhit[ship][rival]).at(-1);
  return smallest === undefined || (damaged[best] > damaged[rival] && smallest > 3)
    ? t`But ${name} is likelier to hit a ship that is already damaged.`
    : t`But ${name} is likelier to find a ${smallest}-square ship, and smaller ships take longer to find.`;
}
