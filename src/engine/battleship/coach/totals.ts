// What one seat's shots come to: accuracy, a lesson, and its misses split between aim and luck.
import { sum } from '../../lists';
import { counted } from '../../words';
import type { MissBreakdown } from '../advice';
import type { Fault, Judgement } from './judge-shot';

export interface JudgedShot extends Judgement {
  readonly isHit: boolean;
}

/** Advice on a fault, and a sentence on how many of the weaker shots had it. Every weaker shot was less likely. */
const LESSONS: Readonly<Record<Fault, { advice: string; share?(count: number): string }>> = {
  'no-room': {
    advice: 'Check that a ship still afloat can fit before you fire.',
    share: (count) => `Of those, ${count} went where none could.`,
  },
  corner: {
    advice: 'With no touching, nothing lies diagonal to a hit.',
    share: (count) => `Of those, ${count} went diagonal to a hit.`,
  },
  'left-hit': {
    advice: 'After a hit, fire next to it until the ship sinks.',
    share: (count) => `Of those, ${count} left a damaged ship.`,
  },
  'left-line': {
    advice: 'Once hits form a line, try its ends first.',
    share: (count) => `Of those, ${count} turned aside from a line.`,
  },
  cramped: {
    advice: 'Search open water, where the ships afloat have the most ways to lie.',
    share: (count) => `Of those, ${count} went to a tighter spot.`,
  },
  'less-likely': { advice: 'Weigh where the ships afloat have the most room.' },
};

/** The share of the best chance on offer that a shot gave up. */
const shareLost = ({ chance, offered }: Judgement): number => (chance < offered ? 1 - chance / offered : 0);

/** The mean share of the best chance on offer that the shots took, from 0 to 100. */
export function accuracyOf(shots: readonly Judgement[]): number {
  return Math.round(100 * (1 - sum(shots.map(shareLost)) / (shots.length || 1)));
}

/** Advice on the fault that gave up the most, with a count of all the shots that the list grades below best. */
export function lessonOf(shots: readonly Judgement[]): string {
  const withFault = (fault: Fault): Judgement[] => shots.filter((shot) => shot.fault === fault);
  const lost = (fault: Fault): number => sum(withFault(fault).map(shareLost));
  const worst = [...new Set(shots.flatMap(({ fault }) => fault ?? []))]
    .sort((a, b) => lost(b) - lost(a))
    .at(0);
  if (!worst) return 'Every shot was as good as the best on offer. The rest was luck.';
  const { advice, share } = LESSONS[worst];
  const weaker = shots.filter(({ fault }) => fault !== null).length;
  const tally = `${counted(weaker, 'shot')} passed over a likelier square.`;
  return [advice, tally, share?.(withFault(worst).length)].filter(Boolean).join(' ');
}

/** Rounds the running totals and not the parts, so that the parts add up. */
export function breakdownOf(shots: readonly JudgedShot[]): MissBreakdown {
  const misses = shots.filter(({ isHit }) => !isHit).length;
  const unavoidable = Math.round(sum(shots.map(({ offered }) => 1 - offered)));
  const expected = Math.round(sum(shots.map(({ chance }) => 1 - chance)));
  return { shots: shots.length, misses, unavoidable, aim: expected - unavoidable, luck: misses - expected };
}

/** A breakdown in words, about a subject such as "You". */
export function describeBreakdown(
  subject: string,
  { shots, misses, unavoidable, aim, luck }: MissBreakdown,
): string {
  const fortune =
    luck > 0 ? `bad luck added ${luck}` : luck < 0 ? `good luck saved ${-luck}` : 'luck was even';
  return `${subject} missed ${misses} of ${counted(shots, 'shot')}: the best squares would miss about ${unavoidable}, aim added ${aim || 'none'}, and ${fortune}.`;
}
