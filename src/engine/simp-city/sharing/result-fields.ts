// A finished game as the fields of a code: its daily or its deal, each move, its twist and its player.
// The score is left out.
import { ok, unwrap, type Result } from '../../result';
import type { City } from '../city';
import { DAILY_KINDS, dailyDeal, type Daily } from '../daily';
import { deal, type CodedDeal } from '../deal';
import { ruleSetKey, startingCity, withoutTwist } from '../rule-set';
import {
  build,
  formatBuild,
  isFull,
  isSameBuild,
  legalBuilds,
  parseBuild,
  start,
  type CityState,
} from '../rules';
import { totalScore } from '../score';
import { dealFields, takeDeal, takeTwist, twistField } from './deal-fields';
import type { Field, TakeField } from './digits';
import { UNKNOWN_RULES } from './refusals';

export interface CodedResult {
  readonly deal: CodedDeal;
  /** Which daily the deal is, if it is one. */
  readonly daily?: Daily;
  /** Every move of the game, as a record stores them. */
  readonly moves: readonly string[];
  readonly isPractice: boolean;
  /** The random ID of whoever made it, from 1 to `PLAYER_IDS`. A code of version 3 has none. */
  readonly player?: number;
  /** How often they had changed their name, so that readers agree on which of two names is the later. */
  readonly renames?: number;
}

/** A result with what its moves make. */
export interface ReplayedResult extends CodedResult {
  readonly score: number;
  readonly city: City;
}

/** Among 100 players, the chance that two draw the same ID is 1 in 200,000. */
export const PLAYER_IDS = 2 ** 30 - 1;
const MOST_RENAMES = 2 ** 16 - 1;
/** Room for kinds of daily to come. 0 is a deal that is spelled out. */
const SOURCES = 8;
/** The year, the month and the day. */
const DATE_RADIXES = [10_000, 13, 32];

/** Whether two deals have the same rules and the same draws. */
export function isSameDeal(one: CodedDeal, other: CodedDeal): boolean {
  return one.seed === other.seed && ruleSetKey(one.rules) === ruleSetKey(other.rules);
}

/** Whether two deals differ at most in their twists, so that playing one shows the other's draws. */
export function hasSameDraws(one: CodedDeal, other: CodedDeal): boolean {
  return isSameDeal(
    { ...one, rules: withoutTwist(one.rules) },
    { ...other, rules: withoutTwist(other.rules) },
  );
}

const openingOf = ({ rules, seed }: CodedDeal): CityState => unwrap(start(rules, deal(rules, seed)));

function sourceFields({ deal: coded, daily }: CodedResult): Field[] {
  if (!daily || !hasSameDraws(coded, dailyDeal(daily))) return [[0, SOURCES], ...dealFields(coded)];
  const date = daily.date.split('-').map((part, at): Field => [Number(part), DATE_RADIXES[at]]);
  return [[DAILY_KINDS.indexOf(daily.kind) + 1, SOURCES], ...date];
}

function takeSource(take: TakeField): Result<Pick<CodedResult, 'deal' | 'daily'>> {
  const source = take(SOURCES);
  if (source === 0) {
    const coded = takeDeal(take);
    return coded.ok ? ok({ deal: coded.value }) : coded;
  }
  const kind = DAILY_KINDS.at(source - 1);
  const [year, month, day] = DATE_RADIXES.map(take);
  if (!kind || month === 0 || day === 0 || day > daysInMonth(year, month)) return UNKNOWN_RULES;
  const date = [year, month, day].map((part, at) => String(part).padStart(at === 0 ? 4 : 2, '0')).join('-');
  return ok({ deal: dailyDeal({ kind, date }), daily: { kind, date } });
}

function daysInMonth(year: number, month: number): number {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1];
}

/** The fields that say a finished game, and its score. Each move is its place among the legal ones. */
export function resultFields(result: CodedResult): { fields: Field[]; score: number } {
  const fields: Field[] = [...sourceFields(result), [Number(result.isPractice), 2]];
  let state = openingOf(result.deal);
  for (const text of result.moves) {
    const move = unwrap(parseBuild(state, text));
    const legal = legalBuilds(state);
    fields.push([legal.findIndex((other) => isSameBuild(other, move)), legal.length]);
    state = unwrap(build(state, move));
  }
  if (!isFull(state)) throw new Error('Only a finished game has a result code.');
  fields.push(twistField(result.deal), [result.player ?? 0, PLAYER_IDS + 1]);
  // As the last field, a count of 0 adds nothing to the code.
  fields.push([Math.min(result.renames ?? 0, MOST_RENAMES), MOST_RENAMES + 1]);
  return { fields, score: totalScore(state.city) };
}

/** Reads what `resultFields` wrote, playing each move by the rules. */
export function takeResult(take: TakeField): Result<ReplayedResult> {
  const source = takeSource(take);
  if (!source.ok) return source;
  const isPractice = take(2) === 1;
  const moves: string[] = [];
  let state = openingOf(source.value.deal);
  while (!isFull(state)) {
    const legal = legalBuilds(state);
    const move = legal[take(legal.length)];
    moves.push(formatBuild(state, move));
    state = unwrap(build(state, move));
  }
  // A twist changes only the points, so the moves can be read without it.
  const twisted = takeTwist(source.value.deal, take);
  if (!twisted.ok) return twisted;
  const city = { ...startingCity(twisted.value.rules), cells: state.city.cells };
  const [player, renames] = [take(PLAYER_IDS + 1), take(MOST_RENAMES + 1)];
  const result = { ...source.value, deal: twisted.value, moves, isPractice, score: totalScore(city), city };
  return ok({ ...result, ...(player > 0 && { player }), ...(renames > 0 && { renames }) });
}
