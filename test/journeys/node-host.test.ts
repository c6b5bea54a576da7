// The Node extension host, in Restricted Mode: every game, the page's policy, files of records, and the side bar.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { provideServer } from '../../tools/vscode/programs';
import { policy } from '../page/harness/document';
import { signedResult } from '../support/cities';
import { eventually } from '../support/eventually';
import { finishCity } from '../support/moves';
import { TODAY } from '../support/player';
import { playsEveryGame, playsInSideBar } from './either-host';
import { useEditor } from './player';

describe('in the Node host', () => {
  const player = useEditor({ isRestricted: true });

  describe('the games', () => playsEveryGame(player, 'node'));

  it('plays and saves in Restricted Mode, under a policy that blocks inline styles', async () => {
    await player.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
    await player.newCity();
    await player.type('1b2\n');
    await player.save('5');
    const real = await player.ui.locator('meta[http-equiv]').getAttribute('content');
    const [, source, nonce] = /style-src (.*) 'nonce-([^']+)'/.exec(real);
    assert.equal(real, policy(nonce, source), 'The page tests run under another policy.');
    // Every journey fails on a violation. This shows that one would be noticed.
    assert.deepEqual(player.complaints, []);
    await player.ui.locator('main').evaluate((main) => main.setAttribute('style', 'color: red'));
    await eventually(() => assert.match(player.complaints.join(), /Content Security Policy/));
    player.complaints.length = 0;
  });

  it('takes a chat that is pasted on the menu', async () => {
    const daily = { kind: 'island', date: TODAY };
    const chat = ['Ann', 'Bob'].map(
      (name, seed) => signedResult(daily, seed, { name, player: seed + 1 }).text,
    );
    await player.open('Main Menu', 'Start new game');
    await player.page.evaluate((text) => navigator.clipboard.writeText(text), chat.join('\n'));
    await player.press('ControlOrMeta+v');
    await player.sees(/Standings.*Took 2 results from 2 players/);
    await player.press('t');
    await player.sees(/This week.*Leader/);
  });

  it('has a walkthrough that starts a game', async () => {
    await player.newCity();
    await player.press('0');
    await player.sees('Start new game');
    await player.run('Welcome: Open Walkthrough...');
    await player.page.locator('.quick-input-list').getByText('Get Started with Simp City').click();
    await player.page.getByRole('button', { name: 'New Game', exact: true }).click();
    await player.sees('Turn 1 of 16');
    await player.run('View: Close Editors in Other Groups');
  });

  // The desktop has file dialogs that Playwright cannot reach.
  if (provideServer()) {
    it('exports its records, and imports them once after they are cleared', async () => {
      const path = join(player.folder, 'records.jsonl');
      await player.clearRecords();
      await player.newCity();
      await finishCity(player);
      await player.opensStatistics(/Games 1 /);
      await player.glance('high scores with export and import');
      await player.chooseFile('Export Records', path);
      await player.sees('Records exported');
      await player.clearRecords();
      writeFileSync(path, `\uFEFF${readFileSync(path, 'utf8').replaceAll('\n', '\r\n')}`);
      await player.press('a');
      await player.chooseFile('Import Records', path);
      await player.sees(/Games 1 .*Records imported: 1 new game/);
      await player.chooseFile('Import Records', path);
      await player.sees(/Games 1 .*Nothing new/);

      await player.picksOwnFile('records.jsonl');
      for (const [command, expected] of [
        ['Export Records', 'Records exported'],
        ['Import Records', 'Nothing new'],
      ]) {
        await player.run(`Simp City: ${command}`);
        await player.page.locator('.quick-input-list').getByText('This computer').click();
        await player.sees(expected);
      }
    });
  }

  describe('the side bar', () => playsInSideBar(player, 'node'));
});
