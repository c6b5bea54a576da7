// The top ten and the statistics of each table of scores, derived from the log.
import { scoreTableOf, type RuleSet, type ScoreTable as TableName } from '../../engine/simp-city/rule-set';
import { rate } from '../../engine/simp-city/stars';
import { earlierRecords, type EarlierScore } from '../storage/legacy/format-1-records';
import type { Log } from '../storage/log/log';
import { practiceOf, type GameResult } from '../storage/log/results';
import { PAR } from './entries';
import type { Statistics } from './protocol';
import { cityResults } from './results';

const TOP_SHOWN = 10;
export const RECENT_SHOWN = 30;

export interface RankedGame {
  readonly score: number;
  /** What it is ranked by: its score, or its gap to par. */
  readonly merit: number;
  readonly entry: GameResult | EarlierScore;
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
export function scoreTables(log: Log): ReadonlyMap<string, ScoreTable> {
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

  const earlier = log.derive(earlierRecords);
  for (const { rules, games, total, recent } of earlier.totals) {
    const table = tableOf(rules);
    table.games += games;
    table.total += total;
    for (const [id, score] of recent) {
      counted.add(id);
      table.scores.push(score);
    }
  }
  for (const entry of earlier.scores) {
    counted.add(entry.id);
    rank(tableOf(entry.deal.rules), entry, entry.score, undefined);
  }
  for (const { entry, deal, code, score, daily } of cityResults(log)) {
    const once = daily ? `${daily.kind} ${daily.date}` : entry.id;
    if (practiceOf(log, entry) || counted.has(entry.id) || counted.has(once)) continue;
    counted.add(once);
    const table = tableOf(deal.rules);
    const par = log.get(PAR, code)?.par;
    table.games++;
    table.total += score;
    table.scores.push(score);
    if (par !== undefined) {
      const { stars, hasCrown } = rate(score, { par });
      table.gaps.push(score - par);
      table.spread[stars + Number(hasCrown)]++;
    }
    rank(table, entry, score, par);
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
function rank(table: ScoreTable, entry: RankedGame['entry'], score: number, par: number | undefined): void {
  table.best = Math.max(table.best, score);
  const merit = table.isAgainstPar ? score - (par ?? Infinity) : score;
  if (merit <= (table.top.at(TOP_SHOWN - 1)?.merit ?? -Infinity)) return;
  // The sort is stable, so in a tie the older game stays higher.
  table.top = [...table.top, { entry, score, merit }].sort((a, b) => b.merit - a.merit).slice(0, TOP_SHOWN);
}
