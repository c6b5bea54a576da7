// Loads the solver's WebAssembly module and gives it types.
import type { ReadAsset } from '../../computer-player';
import type { Position } from './position';

interface SolverExports {
  allocateTable(indexBits: number): number;
  probe(mine: bigint, theirs: bigint, target: number, budget: number): number;
  estimate(mine: bigint, theirs: bigint, depth: number): number;
  nodesSearched(): number;
}

// The engine has no platform's types. Declared inside a module, this hides theirs and cannot clash with them.
declare const WebAssembly: {
  instantiate(bytes: Uint8Array): Promise<{ instance: { exports: SolverExports } }>;
};

/** Scores are for the side to move, in a game that is not over. */
export interface Solver {
  /**
   * Proves a bound: one of `target` or more is a floor under the score, and a lower one is a ceiling over it.
   * Gives undefined after `budget` nodes, but keeps most of the work for another try.
   */
  probe(position: Position, target: number, budget: number): number | undefined;
  /** A guess from `depth` plies ahead: near ±1000 for a forced result, otherwise mostly within ±100. */
  estimate(position: Position, depth: number): number;
  /** How many positions all probes have visited. */
  nodesSearched(): number;
}

const SOLVER_PATH = 'dist/solver.wasm';
/** As in assembly/search.ts. */
const UNFINISHED = 100;

/** 64 MB. */
const TABLE_INDEX_BITS = 22;

/** A new solver, with a transposition table of its own: 16 bytes for each index. */
export async function loadSolver(read: ReadAsset, tableIndexBits = TABLE_INDEX_BITS): Promise<Solver> {
  const { exports } = (await WebAssembly.instantiate(await read(SOLVER_PATH))).instance;
  if (!exports.allocateTable(tableIndexBits)) throw new Error('There is not enough memory for the solver.');
  return {
    probe({ mine, theirs }, target, budget) {
      const bound = exports.probe(mine, theirs, target, budget);
      return bound === UNFINISHED ? undefined : bound;
    },
    estimate: ({ mine, theirs }, depth) => exports.estimate(mine, theirs, depth),
    nodesSearched: exports.nodesSearched,
  };
}
