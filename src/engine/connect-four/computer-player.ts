// Connect Four's computer player: its opponents, its analysis and its review.
import type { ComputerPlayerLoader } from '../computer-player';
import { pastedCount } from '../record';
import { analyse } from './analysis';
import { loadSolverWithBook } from './book';
import type { ConnectFourTypes } from './game';
import { chooseColumn } from './levels';
import { reviewGame } from './review/review';
import { formatColumn } from './rules';
import { positionAfter } from './solver/position';

/** Reads the solver and the book. The solver's memory lasts as long as the player. */
export const loadConnectFourPlayer: ComputerPlayerLoader<ConnectFourTypes> = async (read) => {
  const { solver, book } = await loadSolverWithBook(read);
  return {
    choose: (view, level, random) =>
      formatColumn(chooseColumn(solver, book, positionAfter(view.position), level, random)),
    advise: (view) => analyse(solver, positionAfter(view.position)),
    review: (game) => reviewGame(solver, game.options, game.moves, pastedCount(game.origin, game.moves)),
  };
};
