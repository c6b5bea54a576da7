// The Node extension host, in Restricted Mode: every game, the page's policy, and the side bar.
import assert from 'node:assert/strict';
import { policy } from '../page/harness/document';
import { signedResult } from '../support/cities';
import { eventually } from '../support/eventually';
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

  it('has a walkthrough that leads to the lessons', async () => {
    await player.newCity();
    await player.press('0');
    await player.sees('Start new game');
    await player.run('Welcome: Open Walkthrough...');
    await player.page.locator('.quick-input-list').getByText('Get Started with Simp City').click();
    await player.page.getByRole('button', { name: 'Lessons', exact: true }).click();
    await player.sees('First steps');
    await player.run('View: Close Editors in Other Groups');
  });

  describe('the side bar', () => playsInSideBar(player, 'node'));
});
