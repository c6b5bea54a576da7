// Rates every column: from the book or by estimate at once, then exactly as the solver finds the scores.
import type { ColumnRating, ConnectFourAdvice } from './advice';
import { COLUMNS, type Column } from './board';
import { isOver, play, playableColumns, type Position } from './solver/position';
import { exactRating, narrow, opposite, widestRange, type Range } from './solver/score';
import type { Solver } from './solver/solver';

/** What is known of one column so far. */
interface ColumnSearch {
  readonly column: Column;
  readonly lean: number;
  /** For the player who drops there. */
  range: Range;
}

const ESTIMATE_DEPTH = 7;
/** An estimate of this size gives a lean of about 0.75. */
const CLEAR_LEAD = 50;
const FIRST_BUDGET = 4096;

const negated = ({ low, high }: Range): Range => ({ low: opposite(high), high: opposite(low) });
const isExact = ({ low, high }: Range): boolean => low === high;

/** With a budget of no nodes, this is what the book or the next two discs show. */
const knownRange = (solver: Solver, position: Position): Range =>
  narrow(solver, position, widestRange(position), 0);

function startSearch(solver: Solver, position: Position, column: Column): ColumnSearch {
  const next = play(position, column);
  const { low, high } = negated(knownRange(solver, next));
  // No column scores more than the position does.
  const range = { low, high: Math.min(high, knownRange(solver, position).high) };
  const estimate = isExact(range) ? 0 : opposite(solver.estimate(next, ESTIMATE_DEPTH));
  return { column, lean: Math.tanh(estimate / CLEAR_LEAD), range };
}

/** The estimate, corrected where the range already proves or rules out a win or a loss. */
function leanOf({ lean, range: { low, high } }: ColumnSearch): number {
  if (low > 0) return Math.max(lean, 0.9);
  if (high < 0) return Math.min(lean, -0.9);
  return Math.min(Math.max(lean, Math.sign(low)), Math.sign(high));
}

function ratingOf(position: Position, search: ColumnSearch): ColumnRating {
  return isExact(search.range)
    ? exactRating(position, search.range.low)
    : { kind: 'estimate', lean: leanOf(search) };
}

/** Proven wins rank highest, fastest first, and proven losses lowest. Estimates order those in between. */
function rankOf(search: ColumnSearch): number {
  const { low, high } = search.range;
  if (low > 0) return 1 + low;
  return high < 0 ? high - 1 : leanOf(search);
}

function adviceFrom(position: Position, searches: readonly ColumnSearch[]): ConnectFourAdvice {
  const bestSign = Math.max(...searches.map(({ range }) => Math.sign(range.high)));
  const proven = searches.filter(({ range }) => Math.sign(range.low) === bestSign);
  const candidates = proven.length > 0 ? proven : searches;
  return {
    columns: COLUMNS.map((column) => {
      const search = searches.find((each) => each.column === column);
      return search ? ratingOf(position, search) : null;
    }),
    best: candidates.reduce((best, each) => (rankOf(each) > rankOf(best) ? each : best)).column,
    isProven: proven.length > 0,
  };
}

/** Yields advice whenever it changes, until every column is exact. A game that is over gets none. */
export function* analyse(solver: Solver, position: Position): Generator<ConnectFourAdvice> {
  if (isOver(position)) return;
  const searches = playableColumns(position).map((column) => startSearch(solver, position, column));
  let shown = adviceFrom(position, searches);
  yield shown;

  // The columns take turns with a growing budget, so a hard one cannot hold up the easy ones.
  for (let budget = FIRST_BUDGET; !searches.every(({ range }) => isExact(range)); budget *= 2) {
    for (const search of searches) {
      search.range = negated(narrow(solver, play(position, search.column), negated(search.range), budget));
      const advice = adviceFrom(position, searches);
      if (JSON.stringify(advice) !== JSON.stringify(shown)) yield (shown = advice);
    }
  }
}
