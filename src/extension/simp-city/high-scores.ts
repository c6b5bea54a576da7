// High scores as the page shows them, and the names put to them.
import type { Match } from '../../engine/match';
import { refuse, type Refusal } from '../../engine/result';
import { BUILDING_CODES } from '../../engine/simp-city/buildings';
import { emptyCity } from '../../engine/simp-city/city';
import { CLASSIC, ruleSetName, scoreTableOf } from '../../engine/simp-city/rule-set';
import { formatCode } from '../../engine/simp-city/sharing/code';
import { parseName } from '../../engine/simp-city/sharing/player-name';
import { pictureOf } from '../../engine/simp-city/view/view';
import { t } from '../../engine/words';
import type { Action } from '../action';
import { localDate } from '../calendar';
import type { ReadonlyServices, Services } from '../services';
import { sessionOnScreen } from '../state/sessions';
import type { ReadonlyLog } from '../storage/log/log';
import { practiceReason } from '../state/practice';
import { NAME } from './entries';
import { ownName, setOwnName } from './own-name';
import type { HighScore, ScoresScreen } from './protocol';
import { finalCityOf, ratingOf } from './results';
import { emptyTable, scoreTables, statisticsOf, type RankedGame, type ScoreTable } from './score-tables';
import { dailyProgress } from './streak';

/** Puts a name to a high score, in place of any that it had, and remembers it for later ones. */
export function nameScore(services: Services, action: Action<'name'>): Refusal | void {
  const { log } = services.storage;
  const id = action.id ?? sessionOnScreen(services)?.match.record.id;
  const tables = [...log.derive(scoreTables).values()];
  if (id !== undefined && !tables.some(({ top }) => top.some((game) => game.id === id)))
    return refuse('not-ranked', t`This game is not among the high scores.`);
  const name = parseName(action.text);
  if (!name.ok) return name;
  if (id !== undefined) log.add(NAME, id, { name: name.value });
  setOwnName(services, name.value);
}

/** Takes the name that Share asked for, which is also the one for high scores, or notes that there is to be none. */
export function shareAs(services: Services, { text }: Action<'shareAs'>): Refusal | void {
  const name = parseName(text);
  if (!name.ok)
    return name.code === 'empty' ? services.storage.preferences.change({ sharesUnnamed: true }) : name;
  setOwnName(services, name.value);
  const match = sessionOnScreen(services)?.match;
  if (match && !services.storage.log.get(NAME, match.record.id)) signScore(services, match);
}

/** Puts the remembered name to a ranked game as it ends. */
export function signScore(services: Services, match: Match): void {
  const { log } = services.storage;
  if (ownName(log) && !practiceReason(services, match))
    log.add(NAME, match.record.id, { name: ownName(log) });
}

/** One table, for either of the tabs that show it. Unless one is asked for, it is the one with most games. */
export function scoresScreen(
  { storage, clock }: ReadonlyServices,
  name: ScoresScreen['name'],
  key: string | undefined,
): ScoresScreen {
  const { log } = storage;
  const classic = tableOf(log, scoreTableOf(CLASSIC).key);
  const others = [...log.derive(scoreTables).values()].filter((table) => table.key !== classic.key).reverse();
  const usual = others.reduce((most, each) => (each.games > most.games ? each : most), classic);
  const table = key === undefined ? usual : (others.find((each) => each.key === key) ?? classic);
  return {
    name,
    ruleSets: [classic, ...others].map((each) => ({ key: each.key, name: each.name })),
    ruleSet: table.key,
    isAgainstPar: table.isAgainstPar,
    highScores: table.top.flatMap((game) => highScoreOf(log, game) ?? []),
    statistics: statisticsOf(table),
    daily: dailyProgress(log, clock.today()),
    lastName: ownName(log),
  };
}

/** The table with this key, or an empty one. */
export function tableOf(log: ReadonlyLog, key: string): ScoreTable {
  return log.derive(scoreTables).get(key) ?? emptyTable(CLASSIC);
}

/** The name put to a high score. */
export function nameOf(log: ReadonlyLog, { id, game }: RankedGame): string | null {
  return log.get(NAME, id)?.name ?? ('name' in game ? game.name : null);
}

/** Undefined for a result whose moves do not replay. */
function highScoreOf(log: ReadonlyLog, ranked: RankedGame): HighScore | undefined {
  const { id, game } = ranked;
  const { score } = game;
  const [rules, key, date, city] =
    'entry' in game
      ? [game.options, game.key, localDate(game.entry.finished), finalCityOf(game)]
      : [
          game.rules,
          formatCode(game),
          game.date,
          { ...emptyCity(game.rules), cells: [...game.city].map((digit) => BUILDING_CODES[Number(digit)]) },
        ];
  if (!city) return undefined;
  const [name, rating] = [nameOf(log, ranked), ratingOf(log, key, score)];
  const code = 'entry' in game && !game.coded ? null : key;
  return { id, name, score, rating, date, code, ruleSetName: ruleSetName(rules), picture: pictureOf(city) };
}
