// The computer player as the worker uses it: the opponent, the hint and the review.
import assert from 'node:assert/strict';
import { battleship, type BattleshipTypes } from '../../../src/engine/battleship/game';
import { loadBattleshipPlayer } from '../../../src/engine/battleship/computer-player';
import { LEVELS } from '../../../src/engine/battleship/options';
import type { ComputerPlayer } from '../../../src/engine/computer-player';
import { seededRandom } from '../../../src/engine/random';
import { playText, replay } from '../../../src/engine/replay';
import { unwrap } from '../../../src/engine/result';
import { after, battleMoves, FRIENDS, nameOf, PATIENCE_MS, square, WON_GAME } from './fixtures';

describe('Battleship: the computer player', function () {
  this.timeout(PATIENCE_MS);

  let player: ComputerPlayer<BattleshipTypes>;
  before(async () => {
    player = await loadBattleshipPlayer(() => Promise.reject(new Error('It needs no files.')));
  });

  for (const { id, name } of LEVELS) {
    it(`plays a whole game at ${name} from each seat’s view`, () => {
      const options = { opponent: id, fleet: 'tabletop' } as const;
      const random = seededRandom(1);
      let state = unwrap(replay(battleship, options, battleship.deal(options, 2), ['random 3', 'ready']));
      while (!battleship.outcome(state)) {
        const text = player.choose?.(battleship.view(state, battleship.seatToMove(state)), id, random) ?? '';
        assert.match(text, /^fire [A-J]\d+$/);
        state = unwrap(playText(battleship, state, text)).state;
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

  it('reviews both fleets, the same each time', () => {
    const game = { options: FRIENDS, setup: null, moves: WON_GAME };
    const [review] = player.review(game);
    assert.deepEqual([...player.review(game)], [review]);
    assert.equal(review.meanShots.length, 2);
    assert.ok(review.meanShots.every((shots) => shots >= 15 && shots <= 100));
  });
});
