import assert from 'node:assert/strict';
import { EXTENSION_ID } from '../../tools/paths';
import { eventually } from '../support/eventually';
import { finishCity, pastePosition, positionIs, setUp } from './moves';
import { usePlayer } from './player';

const HOSTS = [
  { title: 'in the Node host', name: 'node', options: {} },
  {
    title: 'in the web host',
    name: 'web',
    options: { settings: { 'remote.extensionKind': { [EXTENSION_ID]: ['web'] } } },
  },
];

for (const { title, name, options } of HOSTS) {
  describe(title, () => {
    const player = usePlayer(options);

    it('plays Simp City with a hint', async () => {
      await player.newCity();
      await player.press('t');
      await player.answer('Make this a practice game?');
      await player.sees('Expected final score');
      await finishCity(player);
    });

    it('plays Connect Four against Perfect, with a hint', async () => {
      await setUp(player, 'Connect Four', 'Perfect', /^Computer$/);
      await positionIs(player, /^4$/);
      await pastePosition(player, '44335');
      await player.press('t');
      await player.sees('with perfect play it loses in 1 move');
      await player.press('Enter');
      await player.sees('The computer wins');
    });

    it('plays Battleship with a hint', async () => {
      await setUp(player, 'Battleship');
      await player.type('68t');
      await player.answer('Make this a practice game?');
      await player.sees('to hit');
      await player.press('Enter');
      await player.sees('The computer fired at');
    });

    it('is in the host that it should be, and has logged no error', async () => {
      await player.run('Output: Show Output Channels...');
      await player.page.locator('.quick-input-box input').fill('Simp City');
      await player.page
        .locator('.quick-input-list')
        .getByText(/^Simp City/)
        .first()
        .click();
      const log = player.page.locator('.output-view .view-lines');
      await player.reads(log, new RegExp(`Running\\sin\\sthe\\s${name}\\sextension\\shost`));
      assert.doesNotMatch(await log.innerText(), /\[error\]/);
    });
  });
}

describe('in Restricted Mode', () => {
  const player = usePlayer({ isRestricted: true });

  it('plays and saves, under a policy that blocks inline styles', async () => {
    await player.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
    await player.newCity();
    await player.type('1b2\n5');
    await player.sees('Game saved');
    // Every journey fails on a violation. This shows that one would be noticed.
    assert.deepEqual(player.complaints, []);
    await player.ui.locator('main').evaluate((main) => main.setAttribute('style', 'color: red'));
    await eventually(() => assert.match(player.complaints.join(), /Content Security Policy/));
    player.complaints.length = 0;
  });

  it('has a walkthrough that starts a game', async () => {
    await player.run('Welcome: Open Walkthrough...');
    await player.page.locator('.quick-input-list').getByText('Get Started with Simp City').click();
    await player.page.getByRole('button', { name: 'New Game', exact: true }).click();
    await player.sees('Turn 1 of 16');
  });
});
