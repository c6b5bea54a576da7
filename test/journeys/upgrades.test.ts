// Playing in each released package, and then updating it to today's.
import { VSIX } from '../../tools/paths';
import { isInHistory, RELEASES } from '../../tools/releases';
import { installExtensions, installInto } from '../../tools/vscode/editor';
import { buildOn, finishCity, squaresOf } from '../support/moves';
import { useEditor } from './player';
import { packageOf } from './releases';

const SQUARES = squaresOf(4, 4);
const TITLE = 'keeps the high score, its name, the streak, the save and the running game';

/** How each release takes a name. The first opens the field by itself, and the third shows the name under More. */
const ENTER_NAME = {
  async 1(player) {
    await player.sees('High score: place 1');
    await player.type('Zoë\n');
  },
  async 2(player) {
    await player.sees('High score: place 1');
    await player.type('nZoë\n');
  },
  async 3(player) {
    await player.sees(/Par \d+/);
    await player.type('nZoë\n');
    await player.hasStored(/"name":"Zoë"/);
    await player.button('More').click();
  },
};

for (const { format, commit } of RELEASES) {
  describe(`upgrading from format ${format}`, () => {
    if (!isInHistory(commit)) return void it.skip(`${TITLE} (this copy has no commit ${commit})`);
    // A streak lasts for days, so the real date cannot change the result.
    const player = useEditor(async () => ({
      extensionsDir: await installExtensions(packageOf(commit)),
      hasRealDate: true,
    }));

    it(TITLE, async () => {
      await player.open('Daily City', 'Turn 1 of 16');
      const score = await finishCity(player);
      await ENTER_NAME[format](player);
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
