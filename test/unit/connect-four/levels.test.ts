// What each level of Connect Four opponent promises.
import assert from 'node:assert/strict';
import type { ConnectFourTypes } from '../../../src/engine/connect-four/game';
import { loadConnectFourPlayer } from '../../../src/engine/connect-four/computer-player';
import { LEVELS } from '../../../src/engine/connect-four/options';
import type { ComputerPlayer } from '../../../src/engine/computer-player';
import { seededRandom } from '../../../src/engine/random';
import { playMatch } from '../../../tools/connect-four/match';
import { readAsset } from '../../../tools/read-asset';
import { columnScore, DRAWN_GAME, minimax, quietPositions, stateAfter, viewAfter } from './support';

describe('Connect Four levels', function () {
  this.timeout(60_000);
  let player: ComputerPlayer<ConnectFourTypes>;
  before(async () => {
    player = await loadConnectFourPlayer(readAsset);
  });

  /** The different columns that a level chooses over many tries, in order, such as "345". */
  function choices(level: string, moves: string): string {
    const random = seededRandom(1);
    const columns = Array.from({ length: 20 }, () => player.choose?.(viewAfter(moves), level, random));
    return [...new Set(columns)].sort().join('');
  }

  for (const { id } of LEVELS) {
    it(`${id} takes a win in one, even when it could block`, () => {
      assert.equal(choices(id, '121212'), '1');
      assert.equal(choices(id, '1727375'), '7');
    });

    it(`${id} plays the last free cell`, () => {
      assert.equal(choices(id, DRAWN_GAME.slice(0, -1)), DRAWN_GAME.at(-1));
    });
  }

  for (const { id } of LEVELS.slice(1)) {
    it(`${id} blocks a win in one, even when there are two`, () => {
      assert.equal(choices(id, '12121'), '1');
      assert.match(choices(id, '44335'), /^[26]+$/);
    });
  }

  it('easy sometimes blocks and sometimes does not', () => {
    assert.match(choices('easy', '12121'), /^1.+/);
  });

  it('medium falls for a trap that hard sees', () => {
    assert.match(choices('medium', '443'), /[13467]/);
    assert.match(choices('hard', '443'), /^[25]+$/);
  });

  it('perfect takes the fastest win and the slowest loss', () => {
    for (const moves of quietPositions(20, 31, 4)) {
      assert.equal(
        columnScore(moves, Number(choices('perfect', moves)) - 1),
        minimax(stateAfter(moves)),
        moves,
      );
    }
  });

  for (const [level, below, games] of [
    ['medium', 'easy', 200],
    ['hard', 'medium', 20],
  ] as const) {
    it(`${level} wins most games against ${below}, in games that vary`, () => {
      const { won, differentGames } = playMatch(player, [level, below], games, 1);
      assert.ok(won >= 0.8 * games, `won ${won} of ${games}`);
      assert.ok(differentGames > games / 2, `${differentGames} different games`);
    });
  }

  it('perfect wins every game that it starts against hard, and loses none', () => {
    const { won, wonAsStarter, lost, differentGames } = playMatch(player, ['perfect', 'hard'], 20, 1);
    assert.deepEqual({ wonAsStarter, lost }, { wonAsStarter: 10, lost: 0 });
    assert.ok(won >= 18, `won ${won} of 20`);
    assert.ok(differentGames > 10, `${differentGames} different games`);
  });

  it('refuses a level that does not exist', () => {
    assert.throws(() => choices('godlike', ''), /no level called "godlike"/);
  });
});
