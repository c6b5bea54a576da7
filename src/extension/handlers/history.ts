// Opens a finished game from the log, beside the running games.
import { refuse } from '../../engine/result';
import { sentences, t } from '../../engine/words';
import type { ActionResult } from '../action';
import { localDate } from '../calendar';
import type { Services } from '../services';
import { GameSession } from '../state/game-session';
import { openResult, RESULT } from '../storage/log/results';

/** Puts a finished game on screen, in a session of its own that is never stored. */
export function openPastGame(
  { storage, games, navigation }: Services,
  { id }: { readonly id: string },
): ActionResult {
  const result = storage.log.get(RESULT, id);
  if (!result) return refuse('no-such-game', t`That game is no longer in the records.`);
  const match = openResult(result, games);
  if (!match.ok) return refuse(match.code, sentences(t`That game cannot be opened.`, match.message));
  if (!match.value.game.outcome(match.value.state))
    return refuse('not-over', t`That game cannot be opened, as its last moves are missing.`);
  const { route } = navigation;
  if (route.name === 'history') navigation.go({ ...route, opened: id });
  // Back leads to the page that listed it, but not into another game.
  else if ('game' in route) navigation.go({ name: 'menu' });
  navigation.go({ name: 'result', game: result.game });
  const past = { date: localDate(result.finished) };
  navigation.pastGame = new GameSession(match.value, result.game, past);
}
