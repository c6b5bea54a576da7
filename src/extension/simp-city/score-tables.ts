// The top ten and the statistics of each table of scores, derived from the log.
import { scoreTableOf, type RuleSet, type TableName } from '../../engine/simp-city/rule-set';
import { rate } from '../../engine/simp-city/stars';
import type { Entry } from '../storage/log/entries';
import type { ReadonlyLog } from '../storage/log/log';
import { keyOfDaily } from './daily-slot';
import { BARE_SCORE, PAR, TOTALS, type BareScore } from './entries';
import type { Statistics } from './protocol';
import { cityResults, type CityResult } from './results';

const TOP_SHOWN = 10;
export const RECENT_SHOWN = 30;

export interface RankedGame {
  readonly id: string;
  /** What it is ranked by: its score, or its gap to par. */
  readonly merit: number;
  readonly game: CityResult | Entry<BareScore>;
}

export interface ScoreTable extends TableName {
  games: number;
  total: number;
  best: number;
  /** Best first. */
  top: RankedGame[];
  /** Oldest first, as are the gaps to par. */
  readonly scores: number[];
  readonly gaps: number[];
  /** By stars, and last for the crown. */
  readonly spread: number[];
}

/** A table with no games in it. */
export const emptyTable = (rules: RuleSet): ScoreTable => ({
  ...scoreTableOf(rules),
  games: 0,
  total: 0,
  best: 0,
  top: [],
  scores: [],
  gaps: [],
  spread: [0, 0, 0, 0, 0],
});

/** By their keys, the one played last at the end. Call it through `Log.derive`. */
export function scoreTables(log: ReadonlyLog): ReadonlyMap<string, ScoreTable> {
  const tables = new Map<string, ScoreTable>();
  const tableOf = (rules: RuleSet): ScoreTable => {
    const { key } = scoreTableOf(rules);
    const table = tables.get(key) ?? emptyTable(rules);
    tables.delete(key);
    tables.set(key, table);
    return table;
  };
  /** The IDs of games, and the dailies: each has one ranked result, even after an import. */
  const counted = new Set<string>();

  for (const { rules, games, total, recent } of [...log.all(TOTALS)].sort((a, b) => b.games - a.games)) {
    // Totals that share a game are one count, taken at two times.
    if (recent.some(([id]) => counted.has(id))) continue;
    const table = tableOf(rules);
    table.games += games;
    table.total += total;
    for (const [id, score] of recent) {
      counted.add(id);
      table.scores.push(score);
    }
  }
  for (const bare of log.all(BARE_SCORE)) {
    counted.add(bare.id);
    rank(tableOf(bare.rules), bare.id, bare, undefined);
  }
  for (const result of cityResults(log)) {
    const { entry, options, key, score, daily } = result;
    const once = daily ? keyOfDaily(daily) : entry.id;
    if (entry.practice || counted.has(entry.id) || counted.has(once)) continue;
    counted.add(once);
    const table = tableOf(options);
    const par = log.get(PAR, key)?.par;
    table.games++;
    table.total += score;
    table.scores.push(score);
    if (par !== undefined) {
      const { stars, hasCrown } = rate(score, { par });
      table.gaps.push(score - par);
      table.spread[stars + Number(hasCrown)]++;
    }
    rank(table, entry.id, result, par);
  }
  return tables;
}

/** Games, mean, best, and the recent scores and gaps to par. */
export function statisticsOf({ games, total, best, scores, gaps, spread }: ScoreTable): Statistics {
  return {
    games,
    mean: games > 0 ? total / games : 0,
    best,
    recent: scores.slice(-RECENT_SHOWN),
    gaps: gaps.slice(-RECENT_SHOWN),
    spread,
  };
}

/** A table that ranks against par takes a game once its par is known. */
function rank(table: ScoreTable, id: string, game: RankedGame['game'], par: number | undefined): void {
  const { score } = game;
  table.best = Math.max(table.best, score);
  const merit = table.isAgainstPar ? score - (par ?? Infinity) : score;
  if (merit <= (table.top.at(TOP_SHOWN - 1)?.merit ?? -Infinity)) return;
  // The sort is stable, so in a tie the older game stays higher.
  table.top = [...table.top, { id, merit, game }].sort((a, b) => b.merit - a.merit).slice(0, TOP_SHOWN);
}
