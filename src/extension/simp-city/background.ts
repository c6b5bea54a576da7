// Decides which deal's par or best city the background worker should find, and keeps the answer in the log.
import type { BestGame } from '../../engine/computer-player';
import { isSearchable } from '../../engine/simp-city/hindsight/search';
import { isMatchOf } from '../../engine/match';
import { simpCity } from '../../engine/simp-city/game';
import { turnsOf } from '../../engine/simp-city/rule-set';
import type { Par } from '../../engine/simp-city/stars';
import { t } from '../../engine/words';
import type { Task } from '../worker/job-runner';
import type { ReadonlyServices, Services } from '../services';
import { sessionOnScreen } from '../state/sessions';
import type { ReadonlyLog } from '../storage/log/log';
import { modeOf } from '../state/modes';
import { keepBest } from './best-city';
import { BEST, PAR } from './entries';
import { lessonOf } from './face-up';
import { dailyOf } from './daily-slot';
import { cityResults, dealOf, type CityDeal } from './results';
import { RECENT_SHOWN } from './score-tables';

/** The pages that show stars or gaps to par for finished games. */
const SHOW_RATINGS = ['menu', 'calendar', 'scores', 'statistics', 'standings', 'team'];

/** The task for what the screen lacks: par, and for the game on screen its best city after that. */
export function backgroundTask(services: Services): Task | undefined {
  const {
    navigation,
    storage: { log },
  } = services;
  const playing = dealInPlay(services);
  const deal = SHOW_RATINGS.includes(navigation.route.name) ? log.derive(lastUnrated) : playing;
  if (!deal) return undefined;
  const { key, options, setup } = deal;
  const kind = log.get(PAR, key) ? 'best' : 'par';
  if (kind === 'best' && (log.get(BEST, key) || !isSearchable(options))) return undefined;
  return {
    key: `${kind} ${key}`,
    job: () => ({ game: simpCity.id, kind, dealt: { options, setup } }),
    finish: (answer) =>
      kind === 'par'
        ? log.add(PAR, key, { par: (answer as Par).par })
        : keepBest(log, key, answer as BestGame),
    giveUp: () =>
      services.navigation.tell(
        'problem',
        kind === 'par'
          ? t`Par could not be worked out. Your game is safe: reopen the tab to try again.`
          : t`The best city could not be found. Your game is safe: reopen the tab to try again.`,
      ),
  };
}

function dealInPlay(services: ReadonlyServices): CityDeal | undefined {
  const match = sessionOnScreen(services)?.match;
  if (!match || !isMatchOf(simpCity, match) || lessonOf(match)) return undefined;
  const { record } = match;
  // Other games show par only at the end. Starting halfway has it ready, and spares games that are dropped early.
  const isDue =
    dailyOf(record) !== undefined ||
    modeOf(record).isFaceUp ||
    2 * record.moves.length > turnsOf(record.options);
  return isDue ? dealOf(match) : undefined;
}

/** A game that was left before its par came. The calendar and the tables need every daily, island and recent game. */
function lastUnrated(log: ReadonlyLog): CityDeal | undefined {
  return cityResults(log)
    .filter(
      ({ daily, options, key }, index, { length }) =>
        (daily ?? options.map ?? length - index <= RECENT_SHOWN) && !log.get(PAR, key),
    )
    .at(-1);
}
