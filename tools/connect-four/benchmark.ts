// Connect Four's parts of the benchmark. They need dist/solver.wasm, but no editor.
import { measureAnalysis, measureBook, measurePerfect, measureReviews } from './speed';
import { measureLevels, measureSolver } from './strength';
import type { Report } from '../statistics';

/** By the name that selects the part on the command line. */
export const CONNECT_FOUR_PARTS: Record<string, (report: Report) => Promise<void>> = {
  'four-book': measureBook,
  'four-analysis': measureAnalysis,
  'four-perfect': measurePerfect,
  'four-review': measureReviews,
  'four-solver': measureSolver,
  'four-levels': measureLevels,
};
