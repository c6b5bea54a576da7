// History: the log's results, a page at a time.
import type { Game } from '../../engine/game';
import { findGame } from '../../engine/games';
import { COMPUTER_SEAT, computerLevel, playerName } from '../../engine/opponent';
import { t } from '../../engine/words';
import { localDate, localTime } from '../calendar';
import type { HistoryRoute, HistoryRow, HistoryScreen } from '../protocol';
import type { ReadonlyServices } from '../services';
import { modeOf } from '../state/modes';
import { RESULT, type LoggedResult } from '../storage/log/results';

/** One for each of the keys 1 to 9. */
const PAGE_LENGTH = 9;

/** One page, newest first. No game is replayed for it. */
export function historyScreen(
  { storage: { log }, games, clock }: ReadonlyServices,
  route: HistoryRoute,
): HistoryScreen {
  const only = games.find(({ id }) => id === route.only)?.id ?? null;
  // A newer version may have logged games that this one does not have.
  const listed = log.all(RESULT).filter(({ game }) => (only ? game === only : findGame(game, games)));
  const pages = Math.max(1, Math.ceil(listed.length / PAGE_LENGTH));
  const page = Math.min(route.page ?? 0, pages - 1);
  const end = listed.length - page * PAGE_LENGTH;
  const rows = listed.slice(Math.max(0, end - PAGE_LENGTH), end).flatMap((result) => {
    const game = findGame(result.game, games);
    return game ? rowOf(game, result) : [];
  });
  return {
    name: 'history',
    only,
    page,
    pages,
    total: listed.length,
    rows: rows.reverse(),
    opened: route.opened ?? null,
    today: clock.today(),
  };
}

function rowOf(game: Game, result: LoggedResult): HistoryRow {
  const { id, options, finished } = result;
  const level = game.levels.find((each) => each.id === computerLevel(options));
  const opponent = level ? t`Against ${level.name}` : game.levels.length > 0 && t`Two players`;
  const facts = [opponent, modeOf(result).name, game.describeOptions?.(options)];
  return {
    id,
    game: game.id,
    result: describeOutcome(game, result, level !== undefined),
    details: facts.filter(Boolean).join(' · '),
    isPractice: result.practice !== null && (level !== undefined || game.levels.length === 0),
    date: localDate(finished),
    time: localTime(finished),
  };
}

function describeOutcome(game: Game, { outcome, options }: LoggedResult, isAgainstComputer: boolean): string {
  if (outcome.kind === 'score') return t`Score ${outcome.score}`;
  if (outcome.kind === 'draw') return t`Draw`;
  if (!isAgainstComputer) return t`${(game.seatName ?? playerName)(options, outcome.winner)} won`;
  return outcome.winner === COMPUTER_SEAT ? t`Lost` : t`Won`;
}
