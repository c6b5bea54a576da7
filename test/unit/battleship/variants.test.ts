// The quick game and the no-touching option, and the page's way of writing moves.
import assert from 'node:assert/strict';
import { formatAction, SEED_LIMIT, type BattleshipAction } from '../../../src/engine/battleship/actions';
import { battleship } from '../../../src/engine/battleship/game';
import { shipSquares } from '../../../src/engine/battleship/layout';
import { FLEET_IDS, SEAS, type BattleshipOptions } from '../../../src/engine/battleship/options';
import { columnOf, formatSquare, rowOf } from '../../../src/engine/grid';
import { playText, replay } from '../../../src/engine/replay';
import { unwrap } from '../../../src/engine/result';
import { validate } from '../../../src/engine/validate';

const QUICK: BattleshipOptions = { opponent: 'friend', fleet: 'quick' };
const APART = { ...QUICK, noTouching: true };
const FLEET = 'arrange A1:across,A3:across,A5:across,F6:down';

const after = (options, ...moves: string[]) => unwrap(replay(battleship, options, null, moves));
const names = (squares): string => squares.map((at) => formatSquare(SEAS.quick, at)).join(' ');

/** Both seats have FLEET, and each fires at these squares. */
const battle = (options, shots: string) =>
  after(
    options,
    FLEET,
    'ready',
    FLEET,
    'ready',
    ...shots.split(' ').flatMap((name) => [`fire ${name}`, `fire ${name}`]),
  );

function said(state, text: string): string {
  const step = playText(battleship, state, text);
  return step.ok ? battleship.announce(state, step.value.move, step.value.state) : step.message;
}

describe('Battleship: the quick game', () => {
  it('has four ships on 7×7', () => {
    const { width, height, sides } = battleship.view(after(QUICK), 0);
    assert.deepEqual([width, height, sides[0].ships.map(({ size }) => size)], [7, 7, [4, 3, 2, 2]]);
    assert.match(said(after(QUICK), 'place 0 E1:across'), /hang over the right edge/);
    assert.match(said(battle(QUICK, 'A1'), 'fire H1'), /from A1 to G7/);
  });

  it('tells its two Destroyers apart', () => {
    assert.match(said(after(QUICK, 'place 0 A1:down'), 'ready'), /not placed: Cruiser and two Destroyers\./);
    assert.match(
      said(after(QUICK, 'place 2 A1:down'), 'place 3 A2:down'),
      /overlap the other Destroyer at A2/,
    );
    assert.match(said(after(QUICK, 'place 2 A1:down'), 'ready'), /Battleship, Cruiser, and Destroyer\./);
    assert.match(
      said(after({ ...QUICK, noTouching: true }, 'place 2 A1:down'), 'place 3 B3:down'),
      /touch the other Destroyer at A2/,
    );
    for (const [before, last] of [
      ['F6', 'F7'],
      ['F6 F7 A5', 'B5'],
    ])
      assert.match(said(battle(QUICK, before), `fire ${last}`), /Player 2’s Destroyer sank/);
  });
});

describe('Battleship: no touching', () => {
  it('is off in released options, which are read unchanged', () => {
    const released = { opponent: 'best', fleet: 'tabletop' };
    assert.deepEqual(unwrap(validate(battleship.optionsSchema, released)), released);
    assert.equal(said(after(QUICK, 'place 0 A1:across'), 'place 1 A2:across'), '2 of 4 ships placed.');
  });

  it('refuses a shared side or corner, but not the far end of the next row', () => {
    const state = after(APART, 'place 0 D1:across');
    assert.match(said(state, 'place 1 E2:down'), /^The Cruiser would touch the Battleship at D1/);
    assert.match(said(state, 'place 1 C2:down'), /^The Cruiser would touch the Battleship at D1/);
    assert.match(said(state, 'arrange A1:across,E2:down,-,-'), /would touch/);
    assert.equal(said(state, 'place 1 A2:down'), '2 of 4 ships placed.');
  });

  it('deals fleets that keep apart', () => {
    for (let seed = 0; seed < 60; seed++) {
      const options = { opponent: 'easy', fleet: FLEET_IDS[seed % 3], noTouching: true };
      const state = unwrap(battleship.start(options, battleship.deal(options, seed)));
      const ships = shipSquares(state, state.sides[1].layout);
      const distance = (a, b) =>
        Math.max(...[columnOf, rowOf].map((line) => Math.abs(line(state.sea, a) - line(state.sea, b))));
      for (const [ship, squares] of ships.entries())
        for (const other of ships.slice(0, ship).flat())
          assert.ok(squares.every((at) => distance(at, other) > 1));
    }
  });

  it('marks the unfired squares around a ship once it sinks, for every seat', () => {
    const clear = (options, shots, seat?) =>
      names(battleship.view(battle(options, shots), seat).sides[1].clear);
    for (const seat of [0, 1, undefined]) assert.equal(clear(APART, 'E6 F6 F7', seat), 'E5 F5 G5 G6 E7 G7');
    assert.equal(clear(APART, 'E6 F6'), '');
    assert.equal(clear(QUICK, 'E6 F6 F7'), '');
  });

  it('refuses a shot at a clear square, and does not list it', () => {
    const state = battle(APART, 'F6 F7');
    assert.equal(
      said(state, 'fire g5'),
      'G5 is clear, as no ship may touch a sunk one. Choose another square.',
    );
    assert.equal(battleship.legalMoves(state).length, 49 - 2 - 7);
  });
});

describe('Battleship: the text of an action', () => {
  const placement = { first: 8, heading: 'down' } as const;
  const actions: [BattleshipAction, string][] = [
    [{ kind: 'place', ship: 1, placement }, 'place 1 B2:down'],
    [{ kind: 'place', ship: 1, placement: { ...placement, first: ' 2 b' } }, 'place 1  2 b:down'],
    [{ kind: 'lift', ship: 3 }, 'lift 3'],
    [{ kind: 'random', seed: SEED_LIMIT - 1 }, 'random 999999999'],
    [{ kind: 'clear' }, 'clear'],
    [{ kind: 'arrange', layout: [null, placement, null, null] }, 'arrange -,B2:down,-,-'],
    [{ kind: 'ready' }, 'ready'],
    [{ kind: 'fire', square: 48 }, 'fire G7'],
  ];
  for (const [action, text] of actions) {
    it(`writes "${text}", which the rules read`, () => {
      assert.equal(formatAction(SEAS.quick, action), text);
      assert.ok(battleship.parseMove(after(QUICK), text).ok);
    });
  }
});
