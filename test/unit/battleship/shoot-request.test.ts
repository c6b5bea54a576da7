// The engine protocol's shoot request.
import assert from 'node:assert/strict';
import { LEVELS } from '../../../src/engine/battleship/options';
import { battleshipRequests } from '../../../tools/engine/battleship';

const miss = (square: string): object => ({ square, result: 'miss' });
const hit = (square: string): object => ({ square, result: 'hit' });
const sunk = (square: string, ...ship: string[]): object => ({ square, result: 'sunk', ship });

describe('Battleship: the shoot request', () => {
  const impossible: [what: string, fleet: number[], shots: object[], error: RegExp][] = [
    ['a square off the grid', [2], [miss('K1')], /off the board/],
    ['a repeated shot', [2], [miss('A1'), hit('a1')], /twice/],
    ['a hit with no room for a ship', [2], [hit('A1'), miss('A2'), miss('B1')], /No fleet fits/],
    ['a ship hit all over but afloat', [2], [hit('A1'), hit('A2')], /No fleet fits/],
    ['more scattered hits than ships', [3, 2], ['A1', 'E5', 'J10'].map(hit), /No fleet fits/],
    ['a wreck that is not in the fleet', [2], [sunk('A1', 'A1')], /cannot have sunk/],
    ['a wreck that was not hit', [3, 2], [sunk('A1', 'A1', 'A2')], /cannot have sunk/],
    ['a wreck in two pieces', [3, 2], [hit('J1'), sunk('A2', 'J1', 'A2')], /cannot have sunk/],
    ['a finished game', [1], [sunk('A1', 'A1')], /No ship is afloat/],
    ['too many ships', Array(8).fill(1), [], /at most 7/],
  ];
  for (const [what, fleet, shots, error] of impossible) {
    it(`refuses ${what}`, () => {
      for (const { id } of LEVELS)
        assert.throws(() => battleshipRequests.shoot({ level: id, fleet, shots }), error);
    });
  }

  it('finishes off a ship in the largest fleet, beside a wreck', () => {
    const fleet = [2, 5, 5, 5, 5, 5, 5];
    const shots = [hit('A1'), hit('B1'), sunk('C1', 'B1', 'C1')];
    for (const { id } of LEVELS)
      assert.match(
        JSON.stringify(battleshipRequests.shoot({ level: id, fleet, shots })),
        /^{"square":"A[2-5]"}$/,
      );
  });
});
