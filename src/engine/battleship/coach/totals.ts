// What one seat's shots come to: accuracy, a takeaway, and its misses split between aim and luck.
import { sum } from '../../lists';
import { plural, sentences, t } from '../../words';
import type { MissBreakdown } from '../advice';
import type { Fault, Judgement } from './judge-shot';

export interface JudgedShot extends Judgement {
  readonly isHit: boolean;
}

/** Advice on a fault, and a sentence on how many of the weaker shots had it. Every weaker shot was less likely. */
const TAKEAWAYS: Readonly<Record<Fault, { advice: string; share?(count: number): string }>> = {
  'no-room': {
    advice: t`Check that a ship still afloat can fit before you fire.`,
    share: (count) => t`Of those, ${count} went where none could.`,
  },
  corner: {
    advice: t`With no touching, nothing lies diagonal to a hit.`,
    share: (count) => t`Of those, ${count} went diagonal to a hit.`,
  },
  'left-hit': {
    advice: t`After a hit, fire next to it until the ship sinks.`,
    share: (count) => t`Of those, ${count} left a damaged ship.`,
  },
  'left-line': {
    advice: t`Once hits form a line, try its ends first.`,
    share: (count) => t`Of those, ${count} turned aside from a line.`,
  },
  cramped: {
    advice: t`Search open water, where the ships afloat have the most ways to lie.`,
    share: (count) => t`Of those, ${count} went to a tighter spot.`,
  },
  'less-likely': { advice: t`Weigh where the ships afloat have the most room.` },
};

/** The share of the best chance on offer that a shot gave up. */
const shareLost = ({ chance, offered }: Judgement): number => (chance < offered ? 1 - chance / offered : 0);

/** The mean share of the best chance on offer that the shots took, from 0 to 100. */
export function accuracyOf(shots: readonly Judgement[]): number {
  return Math.round(100 * (1 - sum(shots.map(shareLost)) / (shots.length || 1)));
}

/** Advice on the fault that gave up the most, with a count of all the shots that the list grades below best. */
export function takeawayOf(shots: readonly Judgement[]): string {
  const withFault = (fault: Fault): Judgement[] => shots.filter((shot) => shot.fault === fault);
  const lost = (fault: Fault): number => sum(withFault(fault).map(shareLost));
  const worst = [...new Set(shots.flatMap(({ fault }) => fault ?? []))]
    .sort((a, b) => lost(b) - lost(a))
    .at(0);
  if (!worst) return t`Every shot was as good as the best on offer. The rest was luck.`;
  const { advice, share } = TAKEAWAYS[worst];
  const weaker = shots.filter(({ fault }) => fault !== null).length;
  const tally = plural(
    weaker,
    t`${weaker} shot passed over a likelier square.`,
    t`${weaker} shots passed over a likelier square.`,
  );
  return sentences(advice, tally, share?.(withFault(worst).length));
}

/** Rounds the running totals and not the parts, so that the parts add up. */
export function breakdownOf(shots: readonly JudgedShot[]): MissBreakdown {
  const misses = shots.filter(({ isHit }) => !isHit).length;
  const unavoidable = Math.round(sum(shots.map(({ offered }) => 1 - offered)));
  const expected = Math.round(sum(shots.map(({ chance }) => 1 - chance)));
  return { shots: shots.length, misses, unavoidable, aim: expected - unavoidable, luck: misses - expected };
}

/** One player's breakdown in words. */
export function describeBreakdown(
  player: string,
  { shots, misses, unavoidable, aim, luck }: MissBreakdown,
): string {
  return sentences(
    t`${player}: ${misses} of ${shots} missed, where the best squares would miss about ${unavoidable}.`,
    aim > 0 && t`Aim added ${aim}.`,
    luck > 0 && t`Bad luck added ${luck}.`,
    luck < 0 && t`Good luck saved ${-luck}.`,
  );
}
