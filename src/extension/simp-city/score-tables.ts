// The top ten and the statistics of each rule set, derived from the log.
import { simpCity } from '../../engine/simp-city/game';
import { ruleSetKey, type RuleSet } from '../../engine/simp-city/rule-set';
import type { Entry } from '../storage/entries';
import type { Log } from '../storage/log';
import { allResults, practiceOf, type GameResult } from '../storage/results';
import { OLD_SCORE, OLD_TOTALS, type OldScore } from './entries';
import type { Statistics } from './protocol';

const TOP_SHOWN = 10;
const RECENT_SHOWN = 30;

export interface RankedGame {
  readonly score: number;
  readonly entry: GameResult | Entry<OldScore>;
}

export interface ScoreTable {
  readonly rules: RuleSet;
  games: number;
  total: number;
  /** Best first. */
  top: RankedGame[];
  /** Oldest first. */
  readonly scores: number[];
}

/** A table with no games in it. */
export const emptyTable = (rules: RuleSet): ScoreTable => ({
  rules,
  games: 0,
  total: 0,
  top: [],
  scores: [],
});

/** By the key of their rule set, the one played last at the end. Call it through `Log.derive`. */
export function scoreTables(log: Log): ReadonlyMap<string, ScoreTable> {
  const tables = new Map<string, ScoreTable>();
  const tableOf = (rules: RuleSet): ScoreTable => {
    const key = ruleSetKey(rules);
    const table = tables.get(key) ?? emptyTable(rules);
    tables.delete(key);
    tables.set(key, table);
    return table;
  };
  /** The IDs of games, and the dates of dailies: a day has one ranked result, even after an import. */
  const counted = new Set<string>();

  for (const { rules, games, total, recent } of log.all(OLD_TOTALS)) {
    const table = tableOf(rules);
    table.games += games;
    table.total += total;
    for (const [id, score] of recent) {
      counted.add(id);
      table.scores.push(score);
    }
  }
  for (const entry of log.all(OLD_SCORE)) {
    counted.add(entry.id);
    rank(tableOf(entry.rules), { score: entry.score, entry });
  }
  for (const entry of allResults(log)) {
    const { id, game, options, origin, outcome } = entry;
    const once = origin.kind === 'daily' ? `${origin.kind} ${origin.date}` : id;
    if (game !== simpCity.id || outcome.kind !== 'score' || practiceOf(log, entry)) continue;
    if (counted.has(id) || counted.has(once)) continue;
    counted.add(once);
    // The log checked the options against the game's schema when it read them.
    const table = tableOf(options as object as RuleSet);
    table.games++;
    table.total += outcome.score;
    table.scores.push(outcome.score);
    rank(table, { score: outcome.score, entry });
  }
  return tables;
}

/** Games, mean, best and the recent scores. */
export function statisticsOf({ games, total, top, scores }: ScoreTable): Statistics {
  return {
    games,
    mean: games > 0 ? total / games : 0,
    best: top.at(0)?.score ?? 0,
    recent: scores.slice(-RECENT_SHOWN),
  };
}

function rank(table: ScoreTable, game: RankedGame): void {
  if (game.score <= (table.top.at(TOP_SHOWN - 1)?.score ?? -1)) return;
  // The sort is stable, so in a tie the older game stays higher.
  table.top = [...table.top, game].sort((a, b) => b.score - a.score).slice(0, TOP_SHOWN);
}
