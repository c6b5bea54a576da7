// Compares two builds by playing both out on the same deals until the difference is clear.
import type { BuildingCode } from '../city';
import type { Build } from '../rules';
import type { Board } from './board';
import { boardAfter, leadOf, Playouts, workOfGame, type Estimate, type Policy } from './playouts';

/** How much more the first build scores by the end than the second. */
export interface Comparison {
  readonly lead: Estimate;
  /** The same for each type in play. Their means add up to the whole. */
  readonly byBuilding: readonly (Estimate & { readonly code: BuildingCode })[];
}

/** What one comparison may cost, in the units of `workOfGame`. */
const COMPARISON_WORK = 1e6;
const MOST_DEALS = 1000;
/** The share of that which is enough to explain a lead. */
const EXPLAINING_SHARE = 0.2;
/** The deals are played in this many batches, after each of which it may stop. */
const BATCHES = 10;
/** With fewer, the error itself cannot be trusted. */
const FEWEST_DEALS = 20;
/** A lead is clear once its error is this many points, or this share of it. */
const CLEAR_ERROR = 0.12;
const CLEAR_SHARE = 0.06;
/** Far from the rater's seeds. On the deals that made a build look best, its lead would include that luck. */
const FRESH_SEEDS = 1000;

/** To measure a lead takes far more work than to explain one that is known. */
export type Purpose = 'measure' | 'explain';

/** Compares two builds on the board's position. */
export function compareBuilds(
  policy: Policy,
  board: Board,
  builds: readonly [Build, Build],
  purpose: Purpose,
): Comparison {
  // A policy finishes its own kind of city best, so unless it studies both, the other looks worse than it is.
  const player =
    (purpose === 'measure' && policy.studying?.(builds.map((build) => boardAfter(board, build)))) || policy;
  const [one, other] = builds.map((build) => new Playouts(player, board, build, FRESH_SEEDS + board.built));
  const affordable = Math.min(MOST_DEALS, COMPARISON_WORK / (2 * workOfGame(board.rules, board.turnsLeft)));
  const batch = Math.max(FEWEST_DEALS, Math.ceil(affordable / BATCHES));
  const enough = purpose === 'measure' ? affordable : affordable * EXPLAINING_SHARE;
  let lead: Estimate;
  do {
    const deals = one.scores.length + batch;
    one.extendTo(deals);
    other.extendTo(deals);
    lead = leadOf(one.scores, other.scores);
  } while (
    one.scores.length < enough &&
    lead.error > Math.max(CLEAR_ERROR, CLEAR_SHARE * Math.abs(lead.mean))
  );
  const byBuilding = board.rules.buildings.map((code, kind) => ({
    code,
    ...leadOf(one.points[kind], other.points[kind]),
  }));
  return { lead, byBuilding };
}
