// Decides which deal's par the background worker should find, and keeps the answer in the log.
import { isMatchOf } from '../../engine/match';
import { simpCity } from '../../engine/simp-city/game';
import { turnsOf } from '../../engine/simp-city/rule-set';
import type { Par } from '../../engine/simp-city/stars';
import { t } from '../../engine/words';
import type { Task } from '../worker/job-runner';
import { sessionOnScreen, type Services } from '../services';
import type { Log } from '../storage/log/log';
import { PAR } from './entries';
import { dailyOf } from './daily-slot';
import { cityResults, dealOf, type CityDeal } from './results';
import { RECENT_SHOWN } from './score-tables';

/** The pages that show stars or gaps to par for finished games. */
const SHOW_RATINGS = ['menu', 'calendar', 'scores', 'statistics', 'standings', 'team'];

/** The task for the par that the screen lacks, if it lacks one. */
export function parTask(services: Services): Task | undefined {
  const { log } = services.storage;
  const deal = dealOnShow(services);
  if (!deal || log.get(PAR, deal.key)) return undefined;
  const { key, options, setup } = deal;
  return {
    key,
    job: () => ({ game: simpCity.id, kind: 'par', dealt: { options, setup } }),
    finish: (answer) => services.storage.log.add(PAR, key, { par: (answer as Par).par }),
    giveUp: () =>
      services.navigation.tell(
        'problem',
        t`Par could not be worked out. Your game is safe: reopen the tab to try again.`,
      ),
  };
}

function dealOnShow(services: Services): CityDeal | undefined {
  const { navigation, storage } = services;
  if (SHOW_RATINGS.includes(navigation.route.name)) return storage.log.derive(lastUnrated);
  const match = sessionOnScreen(services)?.match;
  if (!match || !isMatchOf(simpCity, match)) return undefined;
  const { record } = match;
  // Other games show par only at the end. Starting halfway has it ready, and spares games that are dropped early.
  const isDue = dailyOf(record) !== undefined || 2 * record.moves.length > turnsOf(record.options);
  return isDue ? dealOf(match) : undefined;
}

/** A game that was left before its par came. The calendar and the tables need every daily, island and recent game. */
function lastUnrated(log: Log): CityDeal | undefined {
  return cityResults(log)
    .filter(
      ({ daily, options, key }, index, { length }) =>
        (daily ?? options.map ?? length - index <= RECENT_SHOWN) && !log.get(PAR, key),
    )
    .at(-1);
}
