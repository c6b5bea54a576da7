// Saving, loading and restoring, as the page shows them.
import assert from 'node:assert/strict';
import { buildOn, cityOnShow } from '../support/moves';
import { firstBuilds, NEW_CITY, SAVE } from './harness/games';
import { usePage } from './harness/player';

describe('never losing a game', () => {
  const player = usePage();

  it('says when nothing is saved, and offers to start or continue', async () => {
    await player.open(
      'Load Saved Game',
      /No saved game.*Saves are kept per folder.*Start new Simp City game/,
    );
    await player.answer('No saved game', 'y');
    await buildOn(player, ['A1', 'B1', 'C1']);
    await player.sees('Turn 4 of 16');
    await player.open('Load Saved Game', 'Continue: Simp City, turn 4');
    await player.answer('No saved game', '1');
    await player.sees('Turn 4 of 16', { without: 'No saved game' });
    await player.open('Load Saved Game', 'No saved game');
    await player.press('Escape');
    await player.sees('Turn 4 of 16', { without: 'No saved game' });
  });

  it('restores the game and its score after a reload', async () => {
    await player.given(NEW_CITY, ...firstBuilds(8));
    const running = await cityOnShow(player);
    await player.reload();
    assert.deepEqual(await cityOnShow(player), running);
    assert.match(player.host.status.game.status, /Turn 9\/16/);
  });

  it('does not show a folder the save of a window with no folder', async () => {
    await player.arrive({ folder: null });
    await player.given(NEW_CITY, ...firstBuilds(1), SAVE);
    await player.reload();
    await player.open('Load Saved Game', 'Game loaded: Simp City, turn 2');
    await player.arrive({ machine: player.host.machine, seed: 2 });
    await player.open('Load Saved Game', 'No saved game');
  });
});
