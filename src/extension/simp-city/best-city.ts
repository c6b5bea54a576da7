// The best city that is known on a deal, and the medal for matching it.
import type { BestGame } from '../../engine/computer-player';
import { groupBy } from '../../engine/lists';
import { isSearchable } from '../../engine/simp-city/hindsight/search';
import type { Log, ReadonlyLog } from '../storage/log/log';
import { BEST } from './entries';
import { cityResults, type CityDeal, type CityResult } from './results';

const resultsByDeal = (log: ReadonlyLog): Map<string, CityResult[]> =>
  groupBy(cityResults(log), ({ key }) => key);

/**
 * The search's city, or a finished game that beat it, leaving out the game with this ID. Undefined until the
 * search has answered. A city that is too large to search has only the player's own games to go by.
 */
export function bestOf(log: ReadonlyLog, { key, options }: CityDeal, without?: string): BestGame | undefined {
  const found = log.get(BEST, key);
  if (!found && isSearchable(options)) return undefined;
  const own = (log.derive(resultsByDeal).get(key) ?? []).filter(({ entry }) => entry.id !== without);
  return [found ?? [], own.map(({ score, entry }) => ({ total: score, moves: entry.moves }))]
    .flat()
    .map(({ total, moves }) => ({ total, moves }))
    .sort((one, other) => other.total - one.total)
    .at(0);
}

/** Keeps what a search has found, if it is better than what is kept. */
export function keepBest(log: Log, key: string, { total, moves }: BestGame): void {
  if (total > (log.get(BEST, key)?.total ?? -1)) log.add(BEST, key, { total, moves: [...moves], aim: total });
}

/** Whether any game on a deal has reached the score that was first found for it. */
export function hasMedal(log: ReadonlyLog, key: string): boolean {
  const aim = log.get(BEST, key)?.aim ?? Infinity;
  return (log.derive(resultsByDeal).get(key) ?? []).some(({ score }) => score >= aim);
}
