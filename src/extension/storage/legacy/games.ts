// Puts the games that earlier formats stored where they belong today.
import * as v from 'valibot';
import type { Game } from '../../../engine/game';
import { isOver, type Match } from '../../../engine/match';
import { CLEARED_DAYS } from '../../simp-city/entries';
import { dailyOf, slotOfDaily } from '../../simp-city/daily-slot';
import { formatVersionOf, hashOf } from '../json';
import type { Log } from '../log/log';
import { PRACTICE_STATUS } from '../log/practice-status';
import { addResult, RESULT } from '../log/results';
import { GAME_VERSION, type SavedGames } from '../values/saved-games';
import type { ValueStore } from '../values/value-store';

const UNRANKED = v.picklist(['code', 'replay', 'position', 'archive']);

/** Call it once the log is read. A game that it changes is stored in today's version, so that happens once. */
export function upgradeGames(
  log: Log,
  savedGames: SavedGames,
  games: readonly Game[],
  { folder, dailies }: Record<'folder' | 'dailies', ValueStore>,
  utcOffset: number,
): void {
  /** A daily was once kept in the folder's slot, or after Save and Exit only in its save. */
  const moveDaily = (match: Match): string | undefined => {
    const daily = match.record.origin.kind === 'daily' ? dailyOf(match.record) : undefined;
    if (!daily) return undefined;
    const own = savedGames.running(slotOfDaily(daily));
    if (!own.read()?.record.moves.length) own.write(match);
    return own.read()?.record.id === match.record.id ? slotOfDaily(daily) : undefined;
  };
  // Format 1's games have the revision 1, and are counted in its totals.
  const clearedAt = Math.max(1, ...log.all(CLEARED_DAYS).map(({ at }) => at));

  for (const slot of savedGames.slots()) {
    const [key, stored] = [`running.${slot}`, savedGames.running(slot)];
    const store = games.some(({ id }) => id === slot) ? folder : dailies;
    const match = formatVersionOf(store.get(key)) < GAME_VERSION && stored.read();
    if (!match) continue;
    const { id, origin, moves } = match.record;
    const [result, time] = [log.get(RESULT, id), store.fileRevisionOf(key)];
    // The game was written before its result, and a crash could come between them.
    if (!result && isOver(match) && time > clearedAt) {
      const practice = v.is(UNRANKED, origin.kind) ? origin.kind : log.get(PRACTICE_STATUS, id)?.practice;
      addResult(log, match, { time, utcOffset }, practice ?? null);
    }
    if (store === dailies) continue;
    // An undo after the end went on under the same ID.
    if (result && result.moves.join() !== moves.join()) {
      stored.write({ ...match, record: { ...match.record, id: hashOf(id), origin: { kind: 'replay' } } });
      continue;
    }
    const own = moveDaily(match);
    const bookmark = savedGames.bookmark.read();
    if (own) stored.write(undefined);
    if (own && bookmark)
      savedGames.bookmark.write({
        ...bookmark,
        shown: bookmark.shown.map((each) => (each === slot ? own : each)),
      });
  }

  for (const game of games) {
    const saved = savedGames.saved(game);
    const match = formatVersionOf(folder.get(`saved.${game.id}`)) < GAME_VERSION && saved.read();
    if (match && !log.get(RESULT, match.record.id) && moveDaily(match)) saved.write(match);
  }
}
