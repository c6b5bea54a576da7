// Connect Four's computer player: its opponents, its analysis and its review.
import type { ComputerPlayerLoader } from '../computer-player';
import { analyse } from './analysis';
import { BOOK_PATH, parseBook } from './book';
import type { ConnectFourTypes } from './game';
import { chooseColumn } from './levels';
import { reviewMoves } from './review';
import { formatColumn } from './rules';
import { positionAfter } from './solver/position';
import { loadSolver } from './solver/solver';

/** Reads the solver and the book. The solver's memory lasts as long as the player. */
export const loadConnectFourPlayer: ComputerPlayerLoader<ConnectFourTypes> = async (read) => {
  const [solver, book] = await Promise.all([loadSolver(read), read(BOOK_PATH).then(parseBook)]);
  return {
    choose: (view, level, random) =>
      formatColumn(chooseColumn(solver, book, positionAfter(view.position), level, random)),
    advise: (view) => analyse(solver, book, positionAfter(view.position)),
    review: (game) => reviewMoves(solver, book, game.moves),
  };
};
