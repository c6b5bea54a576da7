// Placing a fleet, by hand and by the deal.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { battleship } from '../../../src/engine/battleship/game';
import { HEADINGS, shipSquares } from '../../../src/engine/battleship/layout';
import { FLEET_IDS } from '../../../src/engine/battleship/options';
import type { BattleshipState } from '../../../src/engine/battleship/rules';
import { columnOf, rowOf } from '../../../src/engine/grid';
import { playText } from '../../../src/engine/replay';
import { unwrap } from '../../../src/engine/result';
import { after, FRIENDS, IN_ROWS, nameOf, PATIENCE_MS, SEA, square } from './fixtures';

const ownShips = (state: BattleshipState): string[] =>
  battleship.view(state, 0).sides[0].ships.map(({ squares }) => squares.map(nameOf).join(' '));

describe('Battleship: placing', function () {
  this.timeout(PATIENCE_MS);

  it('places ships across and down, touching each other and the edge', () => {
    const state = after('place 0 F10:across', 'place 3 J8:down');
    assert.deepEqual(ownShips(state), ['F10 G10 H10 I10 J10', '', '', 'J8 J9', '']);
  });

  it('lets a ship turn over its own squares', () => {
    assert.equal(ownShips(after('place 2 B2:across', 'place 2 C2:down'))[2], 'C2 C3 C4');
  });

  it('lifts one ship, or clears them all', () => {
    assert.deepEqual(ownShips(after(`arrange ${IN_ROWS}`, 'lift 1')).map(Boolean), [
      true,
      false,
      true,
      true,
      true,
    ]);
    assert.deepEqual(after('random 7', 'clear'), after());
  });

  const refusals: [move: string, code: string, reason: RegExp][] = [
    ['place 1 H5:across', 'overhang', /Battleship would hang over the right edge/],
    ['place 1 A8:down', 'overhang', /Battleship would hang over the bottom edge/],
    ['place 1 D1:down', 'overlap', /overlap the Aircraft carrier at D3/],
    ['place 1 K1:down', 'off-board', /A1 to J10/],
    ['place 1 A1:up', 'unreadable', /not a place/],
    ['place 5 A1:down', 'unreadable', /not a move/],
    ['arrange A1:across,A1:down,-,-,-', 'overlap', /at A1/],
    [`arrange ${IN_ROWS},J10:down`, 'unreadable', /has 5 ships/],
    ['ready', 'incomplete', /Battleship, Cruiser, Destroyer, and Submarine/],
    ['fire A1', 'placing', /before firing/],
  ];
  for (const [move, code, reason] of refusals) {
    it(`refuses "${move}" as ${code}`, () => {
      const step = playText(battleship, after('place 0 B3:across'), move);
      assert.ok(!step.ok);
      assert.equal(step.code, code);
      assert.match(step.message, reason);
    });
  }

  it('shows as fitting just the placements that it accepts', () => {
    const state = after('place 0 B3:across', 'place 2 H6:down');
    const fits = battleship.view(state, 0).fits[2];
    for (const heading of HEADINGS)
      for (let first = 0; first < 100; first++) {
        const step = playText(battleship, state, `place 2 ${nameOf(first)}:${heading}`);
        assert.equal(fits[heading].includes(first), step.ok);
      }
  });

  it('never loses, doubles or invents a ship, in any order of actions', () => {
    const ship = fc.nat(4);
    const action = fc.oneof(
      {
        weight: 6,
        arbitrary: fc
          .tuple(ship, fc.nat(99), fc.constantFrom(...HEADINGS))
          .map(([index, first, heading]) => `place ${index} ${nameOf(first)}:${heading}`),
      },
      ship.map((index) => `lift ${index}`),
      fc.nat(999).map((seed) => `random ${seed}`),
      fc.constant('clear'),
    );
    const property = fc.property(fc.array(action, { maxLength: 25, size: 'max' }), (actions) => {
      let state = after();
      const isPlaced = state.fleet.map(() => false);
      for (const text of actions) {
        const step = playText(battleship, state, text);
        if (!step.ok) continue;
        const [verb, index] = text.split(' ');
        if (verb === 'random' || verb === 'clear') isPlaced.fill(verb === 'random');
        else isPlaced[Number(index)] = verb === 'place';
        state = step.value.state;

        const placed = shipSquares(state, state.sides[0].layout);
        assert.deepEqual(
          placed.map((squares) => squares.length),
          state.fleet.map(({ size }, at) => (isPlaced[at] ? size : 0)),
        );
        assert.equal(new Set(placed.flat()).size, placed.flat().length);
        assert.ok(placed.every(isStraightAndOnGrid));
        // The stored move alone rebuilds the fleet, which is what a reload relies on.
        assert.deepEqual(after(battleship.formatMove(state, step.value.move)), state);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

function isStraightAndOnGrid(squares: readonly number[]): boolean {
  const isLine = [rowOf, columnOf].some((lineOf) => new Set(squares.map((at) => lineOf(SEA, at))).size <= 1);
  return isLine && squares.every((at) => at >= 0 && at <= square('J10'));
}

describe('Battleship: the deal', () => {
  for (const fleet of FLEET_IDS) {
    it(`gives the computer a varied ${fleet} fleet that reaches every square, edges and corners too`, () => {
      const options = { opponent: 'best', fleet };
      const setups = Array.from({ length: 200 }, (_, seed) => battleship.deal(options, seed));
      const states = setups.map((setup) => unwrap(battleship.start(options, setup)));
      const covered = states.flatMap((state) => shipSquares(state, state.sides[1].layout).flat());
      assert.equal(new Set(setups).size, setups.length);
      assert.equal(new Set(covered).size, states[0].sea.width ** 2);
    });
  }

  it('deals nothing to friends', () => {
    assert.equal(battleship.deal(FRIENDS, 1), null);
  });

  it('refuses a computer fleet that is missing, incomplete or overlapping', () => {
    for (const setup of [null, 'A1:across,-,-,-,-', IN_ROWS.replace('A2', 'B1')])
      assert.equal(battleship.start({ opponent: 'easy', fleet: 'standard' }, setup).ok, false);
  });
});
