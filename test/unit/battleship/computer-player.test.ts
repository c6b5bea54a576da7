// The computer player as the worker uses it: the opponent and the hint.
import assert from 'node:assert/strict';
import { battleship, type BattleshipTypes } from '../../../src/engine/battleship/game';
import { loadBattleshipPlayer } from '../../../src/engine/battleship/computer-player';
import { FLEET_IDS, LEVELS } from '../../../src/engine/battleship/options';
import type { ComputerPlayer } from '../../../src/engine/computer-player';
import { seededRandom } from '../../../src/engine/random';
import { playText, replay } from '../../../src/engine/replay';
import { unwrap } from '../../../src/engine/result';
import { after, battleMoves, nameOf, PATIENCE_MS, square, WON_GAME } from './fixtures';

describe('Battleship: the computer player', function () {
  this.timeout(PATIENCE_MS);

  let player: ComputerPlayer<BattleshipTypes>;
  before(async () => {
    player = await loadBattleshipPlayer(() => Promise.reject(new Error('It needs no files.')));
  });

  for (const { id, name } of LEVELS) {
    it(`plays only legal shots at ${name}, under every rule set`, () => {
      for (const fleet of FLEET_IDS) {
        for (const noTouching of [false, true]) {
          const options = { opponent: id, fleet, noTouching };
          const random = seededRandom(1);
          let state = unwrap(replay(battleship, options, battleship.deal(options, 2), ['random 3', 'ready']));
          while (!battleship.outcome(state)) {
            const text =
              player.choose?.(battleship.view(state, battleship.seatToMove(state)), id, random) ?? '';
            assert.match(text, /^fire [A-J]\d+$/);
            state = unwrap(playText(battleship, state, text)).state;
          }
        }
      }
    });
  }

  it('gives no hint before or after the battle', () => {
    for (const state of [after(), after(...WON_GAME)])
      assert.deepEqual([...player.advise(battleship.view(state, 0))], []);
  });

  it('hints the same each time, with chances that add up to the squares left to hit', () => {
    const view = battleship.view(after(...battleMoves('A10 F1 H3')), 0);
    const hints = [...player.advise(view)];
    assert.deepEqual([...player.advise(view)], hints);
    assert.equal(hints.length, 1);

    const [{ chances, best }] = hints;
    assert.ok(Math.abs(chances.reduce((sum, chance) => sum + chance) - 13) < 1e-6);
    for (const name of ['A10', 'F1', 'H3']) assert.equal(chances[square(name)], 0);
    assert.ok(['H2', 'G3', 'I3', 'H4'].includes(nameOf(best)));
  });

  it('hints for the seat that is looking, whoever is to move', () => {
    const state = after(...battleMoves('H3'));
    const chancesAtH3 = ([0, 1] as const).map(
      (seat) => [...player.advise(battleship.view(state, seat))][0].chances[square('H3')],
    );
    assert.deepEqual(chancesAtH3.map(Boolean), [false, true]);
  });
});
