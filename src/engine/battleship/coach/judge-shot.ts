// Judges one shot by its chance of a hit against the best on offer, from what the shooter knew.
import { columnOf, formatSquare, rowOf, type Square } from '../../grid';
import type { Grade } from '../../review';
import { plural, sentences, t } from '../../words';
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
  const reason = merit(chart, top, percents[top], ranked.every(isAsLikely));
  const facts = { percents, answers, chance, reason };
  const [name, topName] = [square, top].map((at) => formatSquare(chart.sea, at));
  const [own, most] = [percents[square], percents[top]];
  if (answers.includes(square)) {
    const caption = !isAsLikely(square)
      ? sentences(t`${name} was ${own}% to hit, and is where Best would fire.`, hint.reason)
      : own === most
        ? t`${name} was ${own}% to hit, and no square was better.`
        : t`${name} was ${own}% to hit, as good as the best, ${most}%.`;
    return { ...facts, offered: chance, grade: 'best', fault: null, caption };
  }
  const [fault, explanation] = findFault(chart, square, top);
  return {
    ...facts,
    offered: chances[top],
    grade: LEAST_SHARES.find(([, share]) => chance >= share * chances[top])?.[0] ?? 'blunder',
    fault,
    caption: sentences(t`${name} was ${own}% to hit, against ${most}% at ${topName}.`, explanation),
  };
}

function merit(chart: Chart, square: Square, chance: number, areAllAlike: boolean): string {
  if (areAllAlike) return t`Every open square was about as likely: ${chance}% to hit.`;
  if (extendsLine(chart, square)) return t`It continues a line of hits: ${chance}% to hit.`;
  if (hitsBeside(chart, square).length > 0)
    return t`It is next to a hit on a ship still afloat: ${chance}% to hit.`;
  const ways = waysAcross(chart, square);
  return plural(
    ways,
    t`The ships afloat had ${ways} way to lie across it: ${chance}% to hit.`,
    t`The ships afloat had ${ways} ways to lie across it: ${chance}% to hit.`,
  );
}

/** The plainest difference between a shot and the likeliest square, with a sentence on it. */
function findFault(chart: Chart, square: Square, top: Square): [Fault, string] {
  const [name, topName] = [square, top].map((at) => formatSquare(chart.sea, at));
  const [ways, topWays] = [waysAcross(chart, square), waysAcross(chart, top)];
  const hits = marked(chart, 'hit');
  const isCornerOf = (hit: Square): boolean =>
    [columnOf, rowOf].every((lineOf) => Math.abs(lineOf(chart.sea, hit) - lineOf(chart.sea, square)) === 1);

  if (ways === 0) return ['no-room', t`No ship afloat could fit at ${name}.`];
  if (chart.noTouching && hits.some(isCornerOf))
    return ['corner', t`${name} is diagonal to a hit, and ships may not touch.`];
  if (hitsBeside(chart, top).length > 0 && hitsBeside(chart, square).length === 0)
    return ['left-hit', t`A damaged ship was still afloat, with a hit next to ${topName}.`];
  if (extendsLine(chart, top) && !extendsLine(chart, square))
    return ['left-line', t`${topName} continues a line of hits, and ${name} does not.`];
  if (hits.length === 0 && ways < topWays)
    return [
      'cramped',
      t`The ships afloat had ${topWays} ways to lie across ${topName}, and only ${ways} across ${name}.`,
    ];
  return ['less-likely', ''];
}

/** The placements that cover a square, for each ship afloat by itself. */
function waysAcross(chart: Chart, square: Square): number {
  return placementsOn(chart)
    .flatMap(({ unhit, damaged }) => [...unhit, ...damaged])
    .filter(({ squares }) => squares.includes(square)).length;
}
