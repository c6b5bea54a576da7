// The exact solver, against plain minimax and against itself.
import assert from 'node:assert/strict';
import { play, playableColumns, positionAfter } from '../../../src/engine/connect-four/solver/position';
import {
  bestColumn,
  narrow,
  opposite,
  reaches,
  solve,
  widestRange,
} from '../../../src/engine/connect-four/solver/score';
import { loadSolver, type Solver } from '../../../src/engine/connect-four/solver/solver';
import { readAsset } from '../../../tools/read-asset';
import {
  columnScore,
  DRAWN_GAME,
  LAST_DISC_WIN,
  minimax,
  mirrorOf,
  quietPositions,
  stateAfter,
} from './support';

describe('Connect Four solver', function () {
  this.timeout(60_000);
  let solver: Solver;
  let late: string[];
  before(async () => {
    solver = await loadSolver(readAsset);
    late = [29, 30, 31, 32, 34, 37, 40].flatMap((plies) => quietPositions(12, plies, plies));
  });

  it('agrees with minimax on late positions', () => {
    for (const moves of late)
      assert.equal(solve(solver, positionAfter(moves)), minimax(stateAfter(moves)), moves);
  });

  it('answers for every target as minimax does', () => {
    for (const moves of late) {
      for (let target = -8; target <= 8; target++) {
        assert.equal(
          reaches(solver, positionAfter(moves), target),
          minimax(stateAfter(moves)) >= target,
          moves,
        );
      }
    }
  });

  it('finds the fastest win, else a draw, else the slowest loss', () => {
    for (const moves of late) {
      assert.equal(
        columnScore(moves, bestColumn(solver, positionAfter(moves))),
        minimax(stateAfter(moves)),
        moves,
      );
    }
  });

  it('scores the last plies of a full board, and finished games', () => {
    const endings = [DRAWN_GAME, LAST_DISC_WIN].flatMap((game) =>
      [39, 40, 41, 42].map((plies) => game.slice(0, plies)),
    );
    for (const moves of endings)
      assert.equal(solve(solver, positionAfter(moves)), minimax(stateAfter(moves)), moves);
    assert.equal(solve(solver, positionAfter('121212')), 18);
    assert.equal(solve(solver, positionAfter('1212121')), -18);
  });

  it('scores a middle game as its best column and as its mirror image', () => {
    for (const moves of [...quietPositions(4, 11, 1), ...quietPositions(20, 18, 2)]) {
      const position = positionAfter(moves);
      const score = solve(solver, position);
      const replies = playableColumns(position).map((column) => solve(solver, play(position, column)));
      assert.equal(opposite(Math.min(...replies)), score, moves);
      assert.equal(solve(solver, positionAfter(mirrorOf(moves))), score, moves);
    }
  });

  it('stops when its budget is spent', () => {
    const nodesBefore = solver.nodesSearched();
    assert.equal(solver.probe(positionAfter(''), 1, 1000), undefined);
    assert.ok(solver.nodesSearched() - nodesBefore <= 1001);
  });

  it('reaches the same score when it is interrupted again and again', async () => {
    const [interrupted, undisturbed] = [await loadSolver(readAsset), await loadSolver(readAsset)];
    for (const moves of quietPositions(5, 16, 3)) {
      const position = positionAfter(moves);
      let range = widestRange(position);
      for (let budget = 1; range.low < range.high; budget += 50)
        range = narrow(interrupted, position, range, budget);
      assert.equal(range.low, solve(undisturbed, position), moves);
    }
  });
});
