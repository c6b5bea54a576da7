// Playing in each released package, and then updating it to today's.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, VSIX } from '../../tools/paths';
import { installExtensions, installInto } from '../../tools/vscode/editor';
import { buildOn, finishCity, squaresOf } from '../support/moves';
import { useEditor } from './player';
import { isInHistory, packageOf } from './releases';

const SQUARES = squaresOf(4, 4);
/** The first release opens the name's field by itself. */
const RELEASES = [
  { format: 1, commit: '931921e', fixture: 'stored-v1.json', naming: 'Zoë\n' },
  { format: 2, commit: '85c0c36', fixture: 'stored-format-2.json', naming: 'nZoë\n' },
  { format: 3, commit: '31bcc7c', fixture: 'stored-format-3.json', naming: 'nZoë\n' },
];

for (const { format, commit, fixture, naming } of RELEASES) {
  describe(`upgrading from format ${format}`, () => {
    if (!isInHistory(commit)) {
      it(`is SKIPPED, as this copy has no commit ${commit}: its frozen fixture stands in`, () =>
        assert.ok(existsSync(join(ROOT, 'test', 'fixtures', fixture))));
      return;
    }
    // A streak lasts for days, so the real date cannot change the result.
    const player = useEditor(async () => ({
      extensionsDir: await installExtensions(packageOf(commit)),
      hasRealDate: true,
    }));

    it('keeps the high score, its name, the streak, the save and the running game', async () => {
      await player.open('Daily City', 'Turn 1 of 16');
      const score = await finishCity(player);
      await player.sees('High score: place 1');
      await player.type(naming);
      await player.sees('Entered as Zoë');
      await player.hasStored(/"name":"Zoë"/);
      await player.newCity();
      await buildOn(player, SQUARES.slice(0, 3));
      await player.type('5');
      await player.sees('Game saved');
      await player.hasStored(new RegExp(`"saved\\.simp-city":{[^{]*"id":"${await player.gameId()}"`));
      await player.run('View: Close Editor');

      await installInto(player.extensionsDir, VSIX);
      await player.restart();
      await player.reads(player.statusBar, /Turn 4\/16/);
      await player.open('High Scores', new RegExp(`Zoë \\S+ ${score} `));
      await player.opensStatistics(/Games 1 .*streak: 1 day/);
      await player.open('Load Saved Game', 'Game loaded: Simp City, turn 4');
      // No release refuses this, so it shows that the update is what is running.
      await player.type('2b\n');
      await player.sees('letter first');
      await buildOn(player, SQUARES.slice(3));
      await player.sees('City complete');
      await player.hasStored(new RegExp(`"kind":"result".*"id":"${await player.gameId()}"`));
      await player.restart();
      await player.open('High Scores', 'Zoë');
      await player.opensStatistics(/Games 2 .*streak: 1 day/);
    });
  });
}
