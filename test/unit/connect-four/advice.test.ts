// Connect Four's analysis of every column.
import assert from 'node:assert/strict';
import type { ColumnRating, ConnectFourAdvice } from '../../../src/engine/connect-four/advice';
import { COLUMNS } from '../../../src/engine/connect-four/board';
import type { ConnectFourTypes } from '../../../src/engine/connect-four/game';
import { loadConnectFourPlayer } from '../../../src/engine/connect-four/computer-player';
import { openColumns } from '../../../src/engine/connect-four/rules';
import { verdictOf } from '../../../src/engine/connect-four/solver/score';
import type { ComputerPlayer } from '../../../src/engine/computer-player';
import { readAsset } from '../../../tools/read-asset';
import { columnScore, minimax, quietPositions, stateAfter, viewAfter } from './support';

/** The first item that passes the test, without asking for any after it. */
function firstWhere<T>(items: Iterable<T>, test: (item: T) => boolean): T {
  for (const item of items) if (test(item)) return item;
  assert.fail('Nothing passed the test.');
}

function ratingByMinimax(moves: string, column: number): ColumnRating | null {
  if (!openColumns(stateAfter(moves)).includes(column)) return null;
  const score = columnScore(moves, column);
  const winnersDiscs = score > 0 ? Math.floor(moves.length / 2) : Math.ceil(moves.length / 2);
  return {
    kind: 'exact',
    verdict: verdictOf(score),
    moves: score === 0 ? 0 : 22 - Math.abs(score) - winnersDiscs,
  };
}

describe('Connect Four advice', function () {
  this.timeout(60_000);
  let player: ComputerPlayer<ConnectFourTypes>;
  before(async () => {
    player = await loadConnectFourPlayer(readAsset);
  });

  const advise = (moves: string): Iterable<ConnectFourAdvice> => player.advise(viewAfter(moves));

  it('is exact at once where the book has every column', () => {
    const [first, ...later] = advise('');
    const results = first.columns.map(
      (rating) => rating?.kind === 'exact' && `${rating.verdict} ${rating.moves}`,
    );
    assert.deepEqual(results, ['loss 20', 'loss 21', 'draw 0', 'win 21', 'draw 0', 'loss 21', 'loss 20']);
    assert.deepEqual([first.best, first.isProven, later], [3, true, []]);
  });

  it('claims no proof for a guess', () => {
    const [first] = advise('177152266');
    assert.ok(first.columns.every((rating) => rating?.kind === 'estimate' && Math.abs(rating.lean) <= 1));
    assert.equal(first.isProven, false);
  });

  it('shows a win in one at once', () => {
    const [first] = advise('121212');
    assert.deepEqual(first.columns[0], { kind: 'exact', verdict: 'win', moves: 1 });
    assert.deepEqual([first.best, first.isProven], [0, true]);
  });

  it('rates the easy columns while the hard ones wait', () => {
    const { columns } = firstWhere(advise('443117711'), (advice) => advice.columns[6]?.kind === 'exact');
    assert.deepEqual(columns[6], { kind: 'exact', verdict: 'loss', moves: 2 });
    assert.equal(columns[4]?.kind, 'estimate');
  });

  it('ends with every column as minimax rates it, and the best of them', () => {
    for (const moves of [30, 33, 41].flatMap((plies) => quietPositions(10, plies, plies))) {
      const last = [...advise(moves)].at(-1);
      assert.ok(last?.isProven);
      assert.deepEqual(
        last.columns,
        COLUMNS.map((column) => ratingByMinimax(moves, column)),
        moves,
      );
      assert.equal(columnScore(moves, last.best), minimax(stateAfter(moves)), moves);
    }
  });

  it('never takes back an exact result or a proof', () => {
    for (const moves of quietPositions(8, 16, 5)) {
      const steps = [...advise(moves)];
      const final = steps[steps.length - 1];
      const verdicts = final.columns.map((rating) => rating?.kind === 'exact' && rating.verdict);
      for (const { columns, best, isProven } of steps) {
        if (isProven) assert.equal(verdicts[best], verdicts[final.best], moves);
        for (const column of COLUMNS.filter((each) => columns[each]?.kind === 'exact')) {
          assert.deepEqual(columns[column], final.columns[column], moves);
        }
      }
    }
  });

  it('has nothing to say once the game is over', () => {
    assert.deepEqual([...advise('1212121')], []);
  });
});
