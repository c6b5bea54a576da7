import assert from 'node:assert/strict';
import { choosePuzzles } from '../../../src/engine/review';
import { costliest, describeAttempt, describeStep } from '../../../src/webview/review/steps';

const step = (index, grade, cost, answer = `answer ${index}`) => ({
  index,
  seat: 0,
  grade,
  cost,
  played: 'Column 1',
  caption: 'It loses.',
  answers: [answer, 'equal'],
  best: { move: 'Column 4', reason: 'It wins.' },
});
const indexes = (steps) => steps.map(({ index }) => index);
const puzzlesOf = (steps) => choosePuzzles(steps, ({ answers }) => answers[0]);

describe('a review’s steps', () => {
  it('ranks the costliest, and sets a move that was missed twice as one puzzle', () => {
    const steps = [
      step(0, 'best', 0),
      step(1, 'mistake', 3, 'x'),
      step(2, 'blunder', 9, 'x'),
      step(3, 'good', 1),
    ];
    assert.deepEqual(indexes(costliest(steps)), [2, 1, 3]);
    assert.deepEqual(indexes(costliest(steps, ({ index }) => [4, 0, 0, 1][index])), [0, 3, 2, 1]);
    assert.deepEqual(puzzlesOf(steps), [2]);
  });

  it('sets the five worst as puzzles, in the order played', () => {
    const steps = [7, 1, 6, 2, 5, 4, 3].map((cost, index) => step(index, 'mistake', cost));
    assert.deepEqual(puzzlesOf(steps), [0, 2, 4, 5, 6]);
  });

  it('opens a step’s words with the turn, the player, the move and its grade', () => {
    assert.equal(
      describeStep(step(0, 'blunder', 9), 'Move 1 of 8', 'Red'),
      'Move 1 of 8: Red played Column 1 (Blunder). It loses. Better: Column 4. It wins.',
    );
  });

  for (const [move, name, cost, verdict] of [
    ['answer 0', 'Column 4', 0, 'Yes: Column 4 is the best move.'],
    ['equal', 'Column 5', 0, 'Yes: Column 5 is as good as the best.'],
    ['1', 'Column 1', 9, 'Column 1 is the move from the game.'],
    ['2', 'Column 2', 8, 'Column 2 is better, but not the best.'],
    ['3', 'Column 3', 9, 'Column 3 is no better.'],
  ])
    it(`judges a try: ${verdict}`, () =>
      assert.equal(describeAttempt({ move, name, cost }, step(0, 'blunder', 9)), verdict));
});
