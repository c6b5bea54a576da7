// Classic games that the network plays alone, to learn from or to be measured by.
import type { Square } from '../../src/engine/grid';
import type { Random } from '../../src/engine/random';
import { Board, type Kind } from '../../src/engine/simp-city/advisor/board';
import { CLASSIC } from '../../src/engine/simp-city/rule-set';
import { totalScore } from '../../src/engine/simp-city/score';
import type { Learner } from './learner';

/** The percentage of random moves in a game. Careless games teach it to rate a beginner's city too. */
const CARELESSNESS = [2, 2, 2, 5, 5, 5, 15, 60];

interface Choice {
  readonly kind: Kind;
  readonly square: Square;
  readonly value: number;
}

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
      const best = this.bestChoice(first, second);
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
      const { kind, square } = this.bestChoice(board.draw(random), board.draw(random));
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

  private bestChoice(first: Kind, second: Kind): Choice {
    const { board, learner } = this;
    const offers = first === second ? [first] : [first, second];
    const isLast = board.turnsLeft === 1;
    if (!isLast) learner.load(board, board.built);
    let best: Choice = { kind: first, square: 0, value: -Infinity };
    for (let square = 0; square < board.cells.length; square++) {
      if (!board.isOpen(square)) continue;
      for (const kind of offers) {
        const value = isLast ? this.scoreAfter(kind, square) : learner.estimateAfter(kind, square);
        if (value > best.value) best = { kind, square, value };
      }
    }
    return best;
  }

  private scoreAfter(kind: Kind, square: Square): number {
    this.board.place(kind, square);
    const score = totalScore(this.board.toCity());
    this.board.remove(square);
    return score;
  }

  private anyOpenSquare(): Square {
    for (;;) {
      const square = this.random(this.board.cells.length);
      if (this.board.isOpen(square)) return square;
    }
  }
}
