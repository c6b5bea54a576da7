// How each level of computer opponent chooses its column.
import { pick, type Random } from '../random';
import type { Column } from './board';
import { bookReply, type Book } from './book';
import {
  isOver,
  play,
  playableColumns,
  threatenedColumns,
  winningColumns,
  type Position,
} from './solver/position';
import { bestColumn } from './solver/score';
import type { Solver } from './solver/solver';

/** A player who looks a fixed way ahead, and misjudges each column a little so that no two games are alike. */
interface Lookahead {
  /** Plies seen after its own move. A win in one is noticed at the end of them as well. */
  readonly depth: number;
  /** The most that a column is overrated, in the units of the solver's estimate. */
  readonly noise: number;
}

const MEDIUM: Lookahead = { depth: 0, noise: 12 };
const HARD: Lookahead = { depth: 7, noise: 5 };

function lookaheadColumn(
  solver: Solver,
  position: Position,
  { depth, noise }: Lookahead,
  random: Random,
): Column {
  const rated = playableColumns(position).map((column) => {
    const next = play(position, column);
    return { column, value: random(noise + 1) - (isOver(next) ? 0 : solver.estimate(next, depth)) };
  });
  const most = Math.max(...rated.map(({ value }) => value));
  return pick(
    rated.filter(({ value }) => value === most),
    random,
  ).column;
}

/** The column that a level plays, in a game that is not over. */
export function chooseColumn(
  solver: Solver,
  book: Book,
  position: Position,
  level: string,
  random: Random,
): Column {
  const wins = winningColumns(position);
  if (wins.length > 0) return wins[0];
  const blocks = threatenedColumns(position);
  const overlooks = level === 'easy' && random(2) === 0;
  if (blocks.length > 0 && !overlooks) return blocks[0];

  switch (level) {
    case 'easy':
      return pick(playableColumns(position), random);
    case 'medium':
      return lookaheadColumn(solver, position, MEDIUM, random);
    case 'hard':
      return lookaheadColumn(solver, position, HARD, random);
    case 'perfect':
      return bookReply(book, position) ?? bestColumn(solver, position);
    default:
      throw new Error(`Connect Four has no level called "${level}".`);
  }
}
