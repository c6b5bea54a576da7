// Judges one shot by its chance of a hit against the best on offer, from what the shooter knew.
import { columnOf, formatSquare, rowOf, type Square } from '../../grid';
import type { Grade } from '../../review';
import { counted } from '../../words';
import { extendsLine, hitsBeside, marked, type Chart } from '../aim/chart';
import { placementsOn } from '../aim/placements';
import { hintFor, percent } from './hint';

/** The least share of the best chance that earns each grade. Less than all of them is a blunder. */
const LEAST_SHARES: readonly (readonly [Grade, number])[] = [
  ['good', 0.75],
  ['inaccuracy', 0.45],
  ['mistake', 0.15],
];
/** The chances are estimates, so a square with this share of the best is counted as its equal. */
const AS_GOOD = 0.95;

/** What was wrong with a shot. */
export type Fault = 'no-room' | 'corner' | 'left-hit' | 'left-line' | 'cramped' | 'less-likely';

export interface Judgement {
  readonly percents: readonly number[];
  /** The likeliest square first, then those as good, which include the hint's. */
  readonly answers: readonly Square[];
  readonly chance: number;
  /** The best chance on offer, which is the shot's own if it is one of the answers. */
  readonly offered: number;
  readonly grade: Grade;
  readonly fault: Fault | null;
  readonly caption: string;
  /** Why the first answer is good. */
  readonly reason: string;
}

/** Judges a shot at an unfired square. Whether it then hit plays no part. */
export function judgeShot(chart: Chart, square: Square): Judgement {
  const hint = hintFor(chart);
  const { chances } = hint;
  const percents = chances.map(percent);
  const ranked = marked(chart, 'unfired').sort((a, b) => chances[b] - chances[a]);
  const [top] = ranked;
  const isAsLikely = (at: Square): boolean =>
    chances[at] >= AS_GOOD * chances[top] || percents[at] === percents[top];
  const answers = ranked.filter((at) => isAsLikely(at) || at === hint.best);
  const chance = chances[square];
  const reason = `${merit(chart, top, ranked.every(isAsLikely))}: ${percents[top]}% to hit.`;
  const facts = { percents, answers, chance, reason };
  const [name, topName] = [square, top].map((at) => formatSquare(chart.sea, at));
  const figure = `${name} was ${percents[square]}% to hit`;

  if (answers.includes(square)) {
    const caption = isAsLikely(square)
      ? `${figure}, ${percents[square] === percents[top] ? 'and no square was better' : `as good as the best, ${percents[top]}%`}.`
      : `${figure}, and is where Best would fire. ${hint.reason}`;
    return { ...facts, offered: chance, grade: 'best', fault: null, caption };
  }
  const [fault, explanation] = findFault(chart, square, top);
  return {
    ...facts,
    offered: chances[top],
    grade: LEAST_SHARES.find(([, share]) => chance >= share * chances[top])?.[0] ?? 'blunder',
    fault,
    caption: `${figure}, against ${percents[top]}% at ${topName}. ${explanation}`.trim(),
  };
}

function merit(chart: Chart, square: Square, areAllAlike: boolean): string {
  if (areAllAlike) return 'Every open square was about as likely';
  if (extendsLine(chart, square)) return 'It continues a line of hits';
  if (hitsBeside(chart, square).length > 0) return 'It is next to a hit on a ship still afloat';
  return `The ships afloat had ${counted(waysAcross(chart, square), 'way')} to lie across it`;
}

/** The plainest difference between a shot and the likeliest square, with a sentence on it. */
function findFault(chart: Chart, square: Square, top: Square): [Fault, string] {
  const [name, topName] = [square, top].map((at) => formatSquare(chart.sea, at));
  const [ways, topWays] = [waysAcross(chart, square), waysAcross(chart, top)];
  const hits = marked(chart, 'hit');
  const isCornerOf = (hit: Square): boolean =>
    [columnOf, rowOf].every((lineOf) => Math.abs(lineOf(chart.sea, hit) - lineOf(chart.sea, square)) === 1);

  if (ways === 0) return ['no-room', `No ship afloat could fit at ${name}.`];
  if (chart.noTouching && hits.some(isCornerOf))
    return ['corner', `${name} is diagonal to a hit, and ships may not touch.`];
  if (hitsBeside(chart, top).length > 0 && hitsBeside(chart, square).length === 0)
    return ['left-hit', `A damaged ship was still afloat, with a hit next to ${topName}.`];
  if (extendsLine(chart, top) && !extendsLine(chart, square))
    return ['left-line', `${topName} continues a line of hits, and ${name} does not.`];
  if (hits.length === 0 && ways < topWays)
    return [
      'cramped',
      `The ships afloat had ${counted(ways, 'way')} to lie across ${name}, and ${topWays} across ${topName}.`,
    ];
  return ['less-likely', ''];
}

/** The placements that cover a square, for each ship afloat by itself. */
function waysAcross(chart: Chart, square: Square): number {
  return placementsOn(chart)
    .flatMap(({ unhit, damaged }) => [...unhit, ...damaged])
    .filter(({ squares }) => squares.includes(square)).length;
}
