// Classic games that the network plays alone, to learn from or to be measured by.
import type { Square } from '../../src/engine/grid';
import type { Random } from '../../src/engine/random';
import { Board, type Kind } from '../../src/engine/simp-city/advisor/board';
import { bestChoice } from '../../src/engine/simp-city/advisor/expectimax/network-policy';
import { CLASSIC } from '../../src/engine/simp-city/rule-set';
import { totalScore } from '../../src/engine/simp-city/score';
import type { Learner } from './learner';

/** The percentage of random moves in a game. Careless games teach it to rate a beginner's city too. */
const CARELESSNESS = [2, 2, 2, 5, 5, 5, 15, 60];

export class SelfPlay {
  private readonly board = new Board(CLASSIC);

  constructor(
    private readonly learner: Learner,
    private readonly random: Random,
  ) {}

  /** Plays a game, moving each turn's estimate towards the best of the next turn's (TD learning). */
  practise(pace: number): void {
    const { board, random } = this;
    const carelessness = CARELESSNESS[random(CARELESSNESS.length)];
    board.clear();
    while (board.turnsLeft > 0) {
      const first = board.draw(random);
      const second = board.draw(random);
      const best = bestChoice(this.learner, board, first, second);
      if (board.built > 0) this.learnBeforeDraw(first, second, best.value, pace);
      if (random(100) < carelessness) board.place(first, this.anyOpenSquare());
      else board.place(best.kind, best.square);
    }
  }

  /** Plays a game as well as the network can without search, and gives the score. */
  perform(): number {
    const { board, random } = this;
    board.clear();
    while (board.turnsLeft > 0) {
      const { kind, square } = bestChoice(this.learner, board, board.draw(random), board.draw(random));
      board.place(kind, square);
    }
    return totalScore(board.toCity());
  }

  private learnBeforeDraw(first: Kind, second: Kind, target: number, pace: number): void {
    const { board } = this;
    board.pool[first]++;
    board.pool[second]++;
    this.learner.learn(board, target, pace);
    board.pool[first]--;
    board.pool[second]--;
  }

  private anyOpenSquare(): Square {
    for (;;) {
      const square = this.random(this.board.cells.length);
      if (this.board.isOpen(square)) return square;
    }
  }
}
