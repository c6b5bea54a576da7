// Rates every column: estimates at once, then exact results as the solver finds them.
import type { ColumnRating, ConnectFourAdvice } from './advice';
import { COLUMNS, type Column } from './board';
import { lookUp, type Book } from './book';
import { isOver, play, playableColumns, type Position } from './solver/position';
import { fastestWin, narrow, opposite, verdictOf, widestRange, type Range } from './solver/score';
import type { Solver } from './solver/solver';

/** What is known of one column so far. */
interface Finding {
  readonly column: Column;
  readonly lean: number;
  /** For the player who drops there. */
  range: Range;
}

const ESTIMATE_DEPTH = 7;
/** An estimate of this size leans three quarters of the way. */
const CLEAR_LEAD = 50;
const FIRST_BUDGET = 4096;

const flipped = ({ low, high }: Range): Range => ({ low: opposite(high), high: opposite(low) });
const isExact = ({ range }: Finding): boolean => range.low === range.high;

/** The part of the range that has this sign, if the sign is known. */
function withSign(range: Range, sign: number | undefined): Range {
  if (sign === undefined) return range;
  return {
    low: sign >= 0 ? Math.max(range.low, sign) : range.low,
    high: sign <= 0 ? Math.min(range.high, sign) : range.high,
  };
}

function firstFinding(solver: Solver, book: Book, position: Position, column: Column): Finding {
  const next = play(position, column);
  if (isOver(next)) return { column, lean: 0, range: flipped(widestRange(next)) };
  const lean = Math.tanh(opposite(solver.estimate(next, ESTIMATE_DEPTH)) / CLEAR_LEAD);
  const range = flipped(withSign(widestRange(next), lookUp(book, next)?.sign));
  const entry = lookUp(book, position);
  if (!entry) return { column, lean, range };
  if (entry.column === column) return { column, lean, range: withSign(range, entry.sign) };
  // No column does better than the book's.
  const high = entry.sign > 0 ? range.high : Math.min(range.high, entry.sign);
  return { column, lean, range: { low: range.low, high } };
}

/** The estimate, moved to the right side of even where the range rules out a win or a loss. */
function leanOf({ lean, range: { low, high } }: Finding): number {
  if (low > 0) return Math.max(lean, 0.9);
  if (high < 0) return Math.min(lean, -0.9);
  return Math.min(Math.max(lean, Math.sign(low)), Math.sign(high));
}

function ratingOf(position: Position, finding: Finding): ColumnRating {
  if (!isExact(finding)) return { kind: 'estimate', lean: leanOf(finding) };
  const score = finding.range.low;
  const winnersTurn = score > 0 ? position : play(position, finding.column);
  const moves = score === 0 ? 0 : fastestWin(winnersTurn) + 1 - Math.abs(score);
  return { kind: 'exact', verdict: verdictOf(score), moves };
}

/** Proven wins come first, the fastest leading, and proven losses last. Estimates order those in between. */
function merit(finding: Finding): number {
  const { low, high } = finding.range;
  if (low > 0) return 1 + low;
  return high < 0 ? high - 1 : leanOf(finding);
}

function adviceFrom(position: Position, findings: readonly Finding[]): ConnectFourAdvice {
  const bestSign = Math.max(...findings.map(({ range }) => Math.sign(range.high)));
  const proven = findings.filter(({ range }) => Math.sign(range.low) === bestSign);
  const contenders = proven.length > 0 ? proven : findings;
  return {
    columns: COLUMNS.map((column) => {
      const finding = findings.find((each) => each.column === column);
      return finding ? ratingOf(position, finding) : null;
    }),
    best: contenders.reduce((best, each) => (merit(each) > merit(best) ? each : best)).column,
    isProven: proven.length > 0,
  };
}

/** Yields advice whenever it changes, until every column is exact. A game that is over gets none. */
export function* analyse(solver: Solver, book: Book, position: Position): Generator<ConnectFourAdvice> {
  if (isOver(position)) return;
  const findings = playableColumns(position).map((column) => firstFinding(solver, book, position, column));
  let shown = adviceFrom(position, findings);
  yield shown;

  // The columns take turns with a growing budget, so a hard one cannot hold up the easy ones.
  for (let budget = FIRST_BUDGET; !findings.every(isExact); budget *= 2) {
    for (const finding of findings) {
      finding.range = flipped(narrow(solver, play(position, finding.column), flipped(finding.range), budget));
      const advice = adviceFrom(position, findings);
      if (JSON.stringify(advice) !== JSON.stringify(shown)) yield (shown = advice);
    }
  }
}
