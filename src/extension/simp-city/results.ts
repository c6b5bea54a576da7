// Simp City's finished games in the log, each with its deal, and with par once that is known.
import * as v from 'valibot';
import type { Origin } from '../../engine/record';
import { formatCode, type CodedDeal } from '../../engine/simp-city/sharing/code';
import type { Daily } from '../../engine/simp-city/daily';
import { seedSchema } from '../../engine/simp-city/deal';
import { simpCity, type CityTypes } from '../../engine/simp-city/game';
import type { Match } from '../../engine/match';
import { withoutTwist, type RuleSet } from '../../engine/simp-city/rule-set';
import { rate, type Rating } from '../../engine/simp-city/stars';
import type { Log } from '../storage/log/log';
import { allResults, type GameResult } from '../storage/log/results';
import { PAR } from './entries';

export interface CityResult {
  readonly entry: GameResult;
  readonly deal: CodedDeal;
  /** The deal's code, which is what par and rivals are kept under. */
  readonly code: string;
  readonly score: number;
  readonly daily: Daily | undefined;
}

const seededSchema = v.fallback(v.object({ seed: seedSchema }), { seed: 0 });

/** Entries never change, so a long log is not gone over again whenever it grows. */
const known = new WeakMap<GameResult, CityResult>();

/** The rule set and seed of a game. */
export const dealOf = ({ record }: Match<CityTypes>): CodedDeal => ({
  rules: record.options,
  seed: record.setup.seed,
});

/** The code of a game's deal. */
export const codeOf = (match: Match<CityTypes>): string => formatCode(dealOf(match));

/** The code of a deal without its twist. Whoever has played a deal under one twist has seen its draws under all. */
export const drawsCode = ({ rules, seed }: CodedDeal): string =>
  formatCode({ rules: withoutTwist(rules), seed });

/** Which daily a game is, whether it was started on its day or later. */
export function dailyOf({ origin, options }: { origin: Origin; options: RuleSet }): Daily | undefined {
  return 'date' in origin ? { kind: options.map ? 'island' : 'city', date: origin.date } : undefined;
}

/** Every finished city, oldest first. */
export const cityResults = (log: Log): readonly CityResult[] => log.derive(readResults);

/** A score against the par of its deal, or null until that is known. */
export function ratingOf(log: Log, code: string, score: number): Rating | null {
  const par = log.get(PAR, code);
  return par ? rate(score, par) : null;
}

function readResults(log: Log): CityResult[] {
  return allResults(log).flatMap((entry) => {
    if (entry.game !== simpCity.id || entry.outcome.kind !== 'score') return [];
    const result = known.get(entry) ?? readResult(entry, entry.outcome.score);
    known.set(entry, result);
    return result;
  });
}

function readResult(entry: GameResult, score: number): CityResult {
  // The log checked the options against the game's schema when it read them.
  const options = entry.options as object as RuleSet;
  const deal = { rules: options, seed: v.parse(seededSchema, entry.setup).seed };
  return { entry, deal, code: formatCode(deal), score, daily: dailyOf({ origin: entry.origin, options }) };
}
