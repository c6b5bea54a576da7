// High scores as the page shows them, and the names put to them.
import { isMatchOf, type Match } from '../../engine/match';
import { refuse, type Refusal } from '../../engine/result';
import { formatCode } from '../../engine/simp-city/code';
import { simpCity, type CityTypes } from '../../engine/simp-city/game';
import { CLASSIC, isClassic, ruleSetKey, ruleSetName, type RuleSet } from '../../engine/simp-city/rule-set';
import { pictureOf } from '../../engine/simp-city/view';
import { localDate } from '../calendar';
import { practiceReason } from '../session/practice';
import type { Services } from '../session/services';
import type { Log } from '../storage/log';
import { openResult } from '../storage/results';
import { NAME, unpackCity } from './entries';
import { parseName } from './player-name';
import type { CityStanding, HighScore, ScoresScreen } from './protocol';
import { emptyTable, scoreTables, statisticsOf, type RankedGame, type ScoreTable } from './score-tables';
import { dailyStanding } from './streak';

/** Puts a name to a game's high score, in place of any that it had. */
export function nameScore(
  { storage: { log, preferences } }: Services,
  id: string,
  text: string,
): Refusal | void {
  const tables = [...log.derive(scoreTables).values()];
  if (!tables.some(({ top }) => top.some(({ entry }) => entry.id === id)))
    return refuse('not-ranked', 'This game is not among the high scores.');
  const name = parseName(text);
  if (!name.ok) return name;
  log.add(NAME, id, { name: name.value });
  preferences.change({ name: name.value });
}

/** Where a finished city stands among the others. */
export function standingOf(services: Services, match: Match<CityTypes>): CityStanding {
  const { log, preferences } = services.storage;
  const { id, options, origin } = match.record;
  const table = tableOf(log, options);
  // A second ending of a ranked game has the same ID, but not its place.
  const index = practiceReason(services, match) ? -1 : table.top.findIndex(({ entry }) => entry.id === id);
  return {
    ruleSet: ruleSetKey(options),
    place: index < 0 ? null : index + 1,
    name: index < 0 ? null : nameOf(log, table.top[index]),
    lastName: preferences.read().name,
    statistics: statisticsOf(table),
    daily: origin.kind === 'daily' ? dailyStanding(log, services.clock.now()) : null,
  };
}

/** The high scores of one rule set; classic unless another is asked for. */
export function scoresScreen({ storage: { log }, clock }: Services, key: string | undefined): ScoresScreen {
  const played = [...log.derive(scoreTables).values()].map(({ rules }) => rules);
  const custom = played.filter((rules) => !isClassic(rules)).reverse();
  const rules = custom.find((candidate) => ruleSetKey(candidate) === key) ?? CLASSIC;
  const table = tableOf(log, rules);
  return {
    name: 'scores',
    ruleSets: [CLASSIC, ...custom].map((each) => ({ key: ruleSetKey(each), name: ruleSetName(each) })),
    ruleSet: ruleSetKey(rules),
    highScores: table.top.flatMap((game) => highScoreOf(log, rules, game) ?? []),
    statistics: statisticsOf(table),
    daily: dailyStanding(log, clock.now()),
  };
}

function tableOf(log: Log, rules: RuleSet): ScoreTable {
  return log.derive(scoreTables).get(ruleSetKey(rules)) ?? emptyTable(rules);
}

function nameOf(log: Log, { entry }: RankedGame): string | null {
  return log.get(NAME, entry.id)?.name ?? ('city' in entry ? entry.name : null);
}

/** Undefined for a result whose moves do not replay. */
function highScoreOf(log: Log, rules: RuleSet, game: RankedGame): HighScore | undefined {
  const { entry, score } = game;
  const common = { id: entry.id, name: nameOf(log, game), score };
  if ('city' in entry) {
    const { date, seed, city } = entry;
    return {
      ...common,
      date,
      code: formatCode({ rules, seed }),
      picture: pictureOf(unpackCity(rules, city)),
    };
  }
  const match = openResult(entry);
  if (!match.ok || !isMatchOf(simpCity, match.value)) return undefined;
  const { deal, city } = match.value.state;
  const code = formatCode({ rules, seed: deal.seed });
  return { ...common, date: localDate(entry.finished), code, picture: pictureOf(city) };
}
