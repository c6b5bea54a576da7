// The results on each deal, the reader's own among them, and the one rule for which count and who wins.
import type { Daily } from '../../../engine/simp-city/daily';
import { groupBy } from '../../../engine/lists';
import type { Entry } from '../../storage/log/entries';
import type { Log } from '../../storage/log/log';
import { cityResults, type CityResult } from '../results';
import { RIVAL, RIVAL_REMOVED, type RivalResult } from './entries';
import { ownerOf, SELF } from './players';

interface Played {
  readonly score: number;
  readonly moves: readonly string[];
}

export interface TeamResult extends Played {
  readonly id: string;
  /** Its player's key. */
  readonly player: string;
  readonly isPractice: boolean;
  /** False for a game that the reader finished here. */
  readonly isPasted: boolean;
  /** From 1, or null if it does not count. Only `ranked` sets it. */
  place: number | null;
}

export interface TeamDeal {
  readonly code: string;
  readonly daily: Daily | undefined;
  /** Those that count come first, and then the highest. */
  readonly results: readonly TeamResult[];
}

/** Whether two results on one deal are move for move the same. */
export const isSameGame = (one: Played, other: Played): boolean =>
  one.score === other.score && one.moves.every((move, turn) => move === other.moves[turn]);

/** All that was ever pasted, by its deal's code. Call it through `Log.derive`. */
export const pastedByDeal = (log: Log): Map<string, Entry<RivalResult>[]> =>
  groupBy(log.all(RIVAL), ({ code }) => code);

const ownByDeal = (log: Log): Map<string, CityResult[]> => groupBy(cityResults(log), ({ key }) => key);

/** The results on a deal. Each is worked out when first asked for, so that a move does not pay for a year's. */
export const teamDeal = (log: Log, code: string): TeamDeal => log.derive(workOut, code);

/** Every deal that has a pasted result, in the order that they were first pasted. Call it through `Log.derive`. */
export function teamDeals(log: Log): TeamDeal[] {
  return [...log.derive(pastedByDeal).keys()]
    .map((code) => teamDeal(log, code))
    .filter(({ results }) => results.some(({ isPasted }) => isPasted));
}

/** The other players' results on a deal, the best first. */
export const rivalsOn = (log: Log, code: string): TeamResult[] =>
  teamDeal(log, code).results.filter(({ player }) => player !== SELF);

function workOut(log: Log, code: string): TeamDeal {
  const pasted = log.derive(pastedByDeal).get(code) ?? [];
  const own = log.derive(ownByDeal).get(code) ?? [];
  const results: TeamResult[] = own.map(({ entry, score }, attempt) => ({
    id: entry.id,
    player: SELF,
    score,
    moves: entry.moves,
    isPractice: attempt > 0 || entry.practice !== null,
    isPasted: false,
    place: null,
  }));
  for (const entry of pasted) {
    const { id, score, moves, isPractice } = entry;
    const player = ownerOf(log, entry);
    const isRepeat = results.some(
      // With no ID to go by, the reader's own moves are the reader's result.
      (other) => isSameGame(entry, other) && (other.player === player || (!other.isPasted && !entry.player)),
    );
    if (!isRepeat && !isBareCopy(entry, pasted))
      results.push({ id, player, score, moves, isPractice, isPasted: true, place: null });
  }
  const daily = [...pasted, ...own].find((each) => each.daily)?.daily;
  return { code, daily, results: ranked(results.filter(({ id }) => !log.get(RIVAL_REMOVED, id))) };
}

/** Whether a result says nothing of who made it, and the same game is there with a name or an ID. */
function isBareCopy(result: RivalResult, all: readonly RivalResult[]): boolean {
  const isBare = ({ name, player }: RivalResult): boolean => name === null && player === undefined;
  return isBare(result) && all.some((other) => !isBare(other) && isSameGame(result, other));
}

/**
 * Practice never counts. Of one player's ranked results only the lowest does, so that a second attempt from
 * another machine gains nothing, and every reader agrees whatever order they pasted in.
 */
function ranked(results: readonly TeamResult[]): TeamResult[] {
  const sorted = [...results].sort((one, other) => other.score - one.score);
  const lowest = new Map(sorted.filter(({ isPractice }) => !isPractice).map((each) => [each.player, each]));
  const counted = sorted.filter((each) => lowest.get(each.player) === each);
  for (const each of counted) each.place = 1 + counted.findIndex(({ score }) => score === each.score);
  return [...counted, ...sorted.filter(({ place }) => place === null)];
}
