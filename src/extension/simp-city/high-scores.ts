// High scores as the page shows them, and the names put to them.
import { isMatchOf, type Match } from '../../engine/match';
import { refuse, type Refusal } from '../../engine/result';
import { formatCode } from '../../engine/simp-city/sharing/code';
import { simpCity } from '../../engine/simp-city/game';
import { CLASSIC, ruleSetName, scoreTableOf } from '../../engine/simp-city/rule-set';
import { pictureOf } from '../../engine/simp-city/view/view';
import { localDate } from '../calendar';
import type { Action } from '../action';
import { practiceNow } from '../state/practice';
import { sessionOnScreen, type Services } from '../services';
import type { Log } from '../storage/log/log';
import { openResult } from '../storage/log/results';
import { renameInDigest } from './digest';
import { NAME } from './entries';
import { parseName } from '../../engine/simp-city/sharing/player-name';
import { t } from '../../engine/words';
import type { HighScore, ScoresScreen } from './protocol';
import { codeOf, ratingOf } from './results';
import { emptyTable, scoreTables, statisticsOf, type RankedGame, type ScoreTable } from './score-tables';
import { dailyProgress } from './streak';

/** Puts a name to a high score, in place of any that it had, and remembers it for later ones. */
export function nameScore(services: Services, action: Action<'name'>): Refusal | void {
  const { log } = services.storage;
  const id = action.id ?? sessionOnScreen(services)?.match.record.id;
  const tables = [...log.derive(scoreTables).values()];
  if (id !== undefined && !tables.some(({ top }) => top.some(({ entry }) => entry.id === id)))
    return refuse('not-ranked', t`This game is not among the high scores.`);
  const name = parseName(action.text);
  if (!name.ok) return name;
  if (id !== undefined) log.add(NAME, id, { name: name.value });
  rememberName(services, name.value);
}

/** Takes the name that Share asked for, which is also the one for high scores, or notes that there is to be none. */
export function shareAs(services: Services, { text }: Action<'shareAs'>): Refusal | void {
  const name = parseName(text);
  if (!name.ok)
    return name.code === 'empty' ? services.storage.preferences.change({ sharesUnnamed: true }) : name;
  rememberName(services, name.value);
  const match = sessionOnScreen(services)?.match;
  if (match && !services.storage.log.get(NAME, match.record.id)) signScore(services, match);
}

function rememberName(services: Services, name: string): void {
  services.storage.preferences.change({ name });
  renameInDigest(services, name);
}

/** Puts the remembered name to a ranked game as it ends. */
export function signScore(services: Services, match: Match): void {
  const { log, preferences } = services.storage;
  const name = parseName(preferences.read().name);
  if (name.ok && !practiceNow(log, match)) log.add(NAME, match.record.id, { name: name.value });
}

/** One table, for either of the tabs that show it. Unless one is asked for, it is the one with most games. */
export function scoresScreen(
  { storage, clock }: Services,
  name: ScoresScreen['name'],
  key: string | undefined,
): ScoresScreen {
  const { log, preferences } = storage;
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
    lastName: preferences.read().name,
  };
}

/** The table with this key, or an empty one. */
export function tableOf(log: Log, key: string): ScoreTable {
  return log.derive(scoreTables).get(key) ?? emptyTable(CLASSIC);
}

/** The name put to a high score. */
export function nameOf(log: Log, { entry }: RankedGame): string | null {
  return log.get(NAME, entry.id)?.name ?? ('city' in entry ? entry.name : null);
}

/** Undefined for a result whose moves do not replay. */
function highScoreOf(log: Log, game: RankedGame): HighScore | undefined {
  const { entry, score } = game;
  const city = cityOf(entry);
  return (
    city && { id: entry.id, name: nameOf(log, game), score, rating: ratingOf(log, city.code, score), ...city }
  );
}

function cityOf(
  entry: RankedGame['entry'],
): Pick<HighScore, 'date' | 'code' | 'ruleSetName' | 'picture'> | undefined {
  if ('city' in entry) {
    const { deal, date, city } = entry;
    return { date, code: formatCode(deal), ruleSetName: ruleSetName(deal.rules), picture: pictureOf(city) };
  }
  const match = openResult(entry);
  if (!match.ok || !isMatchOf(simpCity, match.value)) return undefined;
  const { rules, city } = match.value.state;
  return {
    date: localDate(entry.finished),
    code: codeOf(match.value),
    ruleSetName: ruleSetName(rules),
    picture: pictureOf(city),
  };
}
