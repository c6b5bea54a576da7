// Simp City's finished games in the log, each with its deal, and with par once that is known.
import * as v from 'valibot';
import { isMatchOf, type Match } from '../../engine/match';
import type { City } from '../../engine/simp-city/city';
import type { Daily } from '../../engine/simp-city/daily';
import { deal, dealSchema, type CodedDeal, type Deal } from '../../engine/simp-city/deal';
import { simpCity, type CityTypes } from '../../engine/simp-city/game';
import { ruleSetKey, withoutTwist, type RuleSet } from '../../engine/simp-city/rule-set';
import { formatCode } from '../../engine/simp-city/sharing/code';
import { rate, type Rating } from '../../engine/simp-city/stars';
import { hashOf } from '../storage/json';
import type { ReadonlyLog } from '../storage/log/log';
import { openResult, RESULT, type LoggedResult } from '../storage/log/results';
import { dailyOf } from './daily-slot';
import { PAR } from './entries';

/** A deal is its rules and its draws. */
export interface CityDeal {
  readonly options: RuleSet;
  readonly setup: Deal;
  /** Undefined unless the seed gives these very draws. Only such a deal has a code, and can be shared. */
  readonly coded: CodedDeal | undefined;
  /** What par and shared results are kept under: its code, or else a hash. */
  readonly key: string;
}

export interface CityResult extends CityDeal {
  readonly entry: LoggedResult;
  readonly score: number;
  readonly daily: Daily | undefined;
}

/** By set-up and by entry. Neither ever changes, so a long log is not gone over again whenever it grows. */
const deals = new WeakMap<Deal, CityDeal>();
const results = new WeakMap<LoggedResult, CityResult>();
const cities = new WeakMap<LoggedResult, City | undefined>();

/** The deal of a game. */
export function dealOf({ record: { options, setup } }: Match<CityTypes>): CityDeal {
  const known = deals.get(setup) ?? readDeal(options, setup);
  deals.set(setup, known);
  return known;
}

/** The code of a deal without its twist. Whoever has played a deal under one twist has seen its draws under all. */
export const drawsCode = ({ rules, seed }: CodedDeal): string =>
  formatCode({ rules: withoutTwist(rules), seed });

/** Every finished city, oldest first. */
export const cityResults = (log: ReadonlyLog): readonly CityResult[] => log.derive(readResults);

/** The city that a result's moves make, unless they do not replay. */
export function finalCityOf({ entry }: CityResult): City | undefined {
  if (!cities.has(entry)) {
    const match = openResult(entry);
    cities.set(entry, match.ok && isMatchOf(simpCity, match.value) ? match.value.state.city : undefined);
  }
  return cities.get(entry);
}

/** A score against the par of the deal with this key, or null until that is known. */
export function ratingOf(log: ReadonlyLog, key: string, score: number): Rating | null {
  const par = log.get(PAR, key);
  return par ? rate(score, par) : null;
}

function readDeal(options: RuleSet, setup: Deal): CityDeal {
  const draws = setup.draws.join();
  const coded =
    deal(options, setup.seed).draws.join() === draws ? { rules: options, seed: setup.seed } : undefined;
  return { options, setup, coded, key: coded ? formatCode(coded) : hashOf(ruleSetKey(options) + draws) };
}

function readResults(log: ReadonlyLog): CityResult[] {
  return log.all(RESULT).flatMap((entry) => {
    const { game, outcome } = entry;
    if (game !== simpCity.id || outcome.kind !== 'score') return [];
    const result = results.get(entry) ?? readResult(entry, outcome.score);
    results.set(entry, result);
    return result;
  });
}

function readResult(entry: LoggedResult, score: number): CityResult {
  // The log checked the options against the game's schema when it read them.
  const options = entry.options as object as RuleSet;
  const setup = v.parse(v.fallback(dealSchema, { seed: 0, draws: [] }), entry.setup);
  return { ...readDeal(options, setup), entry, score, daily: dailyOf(entry) };
}
