// Connect Four's rules: move counts, lines of four, endings, refusals and written positions.
import assert from 'node:assert/strict';
import { BOARD, LINES, linesOf } from '../../../src/engine/connect-four/board';
import { connectFour } from '../../../src/engine/connect-four/game';
import {
  drop,
  formatPosition,
  openColumns,
  outcome,
  parsePosition,
  type ConnectFourState,
} from '../../../src/engine/connect-four/rules';
import { allSquares, columnOf, rowOf } from '../../../src/engine/grid';
import { replay } from '../../../src/engine/replay';
import { unwrap } from '../../../src/engine/result';
import { DRAWN_GAME, LAST_DISC_WIN, nextStates, stateAfter } from './support';

/** How many legal sequences there are of each length from 1. Those that reach the same board are counted together. */
function sequenceCounts(longest: number): number[] {
  let reached: { state: ConnectFourState; ways: number }[] = [{ state: stateAfter(''), ways: 1 }];
  const counts: number[] = [];
  for (;;) {
    counts.push(reached.reduce((sum, { state, ways }) => sum + ways * openColumns(state).length, 0));
    if (counts.length === longest) return counts;
    const byBoard = new Map<string, (typeof reached)[number]>();
    for (const { state, ways } of reached) {
      for (const next of nextStates(state)) {
        const key = next.discs.join();
        byBoard.set(key, { state: next, ways: ways + (byBoard.get(key)?.ways ?? 0) });
      }
    }
    reached = [...byBoard.values()];
  }
}

describe('Connect Four rules', () => {
  it('allow 823,536 sequences of 7 moves and 5,673,234 of 8', () => {
    assert.deepEqual(sequenceCounts(8), [7, 49, 343, 2401, 16_807, 117_649, 823_536, 5_673_234]);
  }).timeout(60_000);

  it('have 69 different lines, each straight and unbroken', () => {
    assert.equal(new Set(LINES.map((line) => line.toSorted().join())).size, 69);
    for (const line of LINES) {
      const steps = line.slice(1).map((square, index) => {
        return [columnOf, rowOf].map((along) => along(BOARD, square) - along(BOARD, line[index])).join();
      });
      assert.equal(steps.length, 3);
      assert.equal(new Set(steps).size, 1);
      assert.match(steps[0], /^(1,0|0,1|1,1|-1,1)$/);
    }
  });

  it('award every line when its top disc drops, and not before', () => {
    for (const line of LINES) {
      const [last, ...others] = line.toSorted((first, second) => first - second);
      const supports = (square: number): boolean =>
        line.some((above) => above < square && columnOf(BOARD, above) === columnOf(BOARD, square));
      const discs = allSquares(BOARD).map((square) =>
        others.includes(square) ? 0 : supports(square) ? 1 : null,
      );
      assert.deepEqual(linesOf(discs, 0), []);
      const won = unwrap(drop({ ...stateAfter(''), discs }, columnOf(BOARD, last)));
      assert.deepEqual(won.winningLines, [line]);
      assert.deepEqual(outcome(won), { kind: 'win', winner: 0 });
    }
  });

  it('report every line that one disc completes', () => {
    assert.equal(stateAfter('1122335566774').winningLines.length, 4);
  });

  it('count four made with the 42nd disc as a win', () => {
    assert.equal(LAST_DISC_WIN.length, 42);
    assert.deepEqual(outcome(stateAfter(LAST_DISC_WIN)), { kind: 'win', winner: 1 });
  });

  it('call a full board without four a draw', () => {
    assert.deepEqual(outcome(stateAfter(DRAWN_GAME)), { kind: 'draw' });
  });

  for (const [moves, code, fault] of [
    ['4444444', 'full', 7],
    ['448', 'unreadable', 3],
    ['0', 'unreadable', 1],
    ['4x', 'unreadable', 2],
    ['12121213', 'game-over', 8],
  ] as const) {
    it(`refuse ${moves} as ${code}, naming move ${fault}`, () => {
      const result = replay(connectFour, connectFour.defaultOptions, null, [...moves]);
      assert.ok(!result.ok);
      assert.equal(result.code, code);
      assert.match(result.message, new RegExp(`^Move ${fault} `));
    });
  }

  it('read a pasted position however it is spaced or quoted, and write it back', () => {
    for (const text of ['4453', ' 4 4 5 3\n', '4,4,5,3', '"4453"', '４４５３']) {
      assert.equal(formatPosition(stateAfter(unwrap(parsePosition(text)).join(''))), '4453');
    }
  });

  it('refuse an empty or endless position', () => {
    const codes = [' ', '4'.repeat(2000)].map(parsePosition).map((result) => !result.ok && result.code);
    assert.deepEqual(codes, ['empty', 'too-long']);
  });
});
