// Plays the classic game by the network alone, without looking ahead.
import type { Square } from '../../../grid';
import { CLASSIC } from '../../rule-set';
import { totalScore } from '../../score';
import { Board, type Kind } from '../board';
import type { Policy } from '../playouts';
import type { Network } from './network';

export interface Choice {
  readonly kind: Kind;
  readonly square: Square;
  /** The final score to expect. */
  readonly value: number;
}

/** The build that the network rates highest, of the two kinds on offer. */
export function bestChoice(network: Network, board: Board, first: Kind, second: Kind): Choice {
  const offers = first === second ? [first] : [first, second];
  const isLast = board.turnsLeft === 1;
  if (!isLast) network.load(board, board.built);
  let best: Choice = { kind: first, square: 0, value: -Infinity };
  for (let square = 0; square < board.cells.length; square++) {
    if (!board.isOpen(square)) continue;
    for (const kind of offers) {
      const value = isLast ? scoreAfter(board, kind, square) : network.estimateAfter(kind, square);
      if (value > best.value) best = { kind, square, value };
    }
  }
  return best;
}

function scoreAfter(board: Board, kind: Kind, square: Square): number {
  board.place(kind, square);
  const score = totalScore(board.toCity());
  board.remove(square);
  return score;
}

/** Finishes classic cities by `bestChoice`. */
export function networkPolicy(network: Network): Policy {
  const board = new Board(CLASSIC);
  return {
    finish(start, random) {
      board.copy(start);
      while (board.turnsLeft > 0) {
        const { kind, square } = bestChoice(network, board, board.draw(random), board.draw(random));
        board.place(kind, square);
      }
      return board.toCity();
    },
  };
}
