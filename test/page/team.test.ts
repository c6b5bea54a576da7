// The team in the page: Share's question, pasting, the Team tab and its corrections.
import assert from 'node:assert/strict';
import { dailyDeal } from '../../src/engine/simp-city/daily';
import { friendsResult, playedOut, playedWell, signedResult } from '../support/cities';
import { PINNED_CODE } from '../support/moves';
import { TODAY } from '../support/player';
import { MemoryFolder } from '../support/team';
import { builds, MENU, PINNED_CITY } from './harness/games';
import { usePage, WHOLE_PANE } from './harness/player';

const island = (day) => ({ kind: 'island', date: `2026-12-${day}` });
const NAMES = ['Nora Vik', '<b>Piet</b>', 'سلمى', 'Wolfeschlegelsteinha'];
const FRIENDS = ['Nora', 'Piet', 'Salma', 'Kenji'];
const resultOf = (day, index) =>
  signedResult(island(day), 7 * day + index, {
    name: NAMES[index],
    player: index + 1,
    isPractice: day === 23 && index === 1,
  });
const WEEK = [18, 21, 22, 23, 24, 25]
  .flatMap((day) =>
    NAMES.flatMap((_, index) =>
      day === 22 + index && day < 25 && index !== 1 ? [] : resultOf(day, index).text,
    ),
  )
  .join('\n\n');
const PASTED = { type: 'paste', text: WEEK };
const PLAYED = [
  { type: 'daily', kind: 'island' },
  ...playedOut(dailyDeal({ kind: 'island', date: TODAY }), 9).map((text) => ({ type: 'move', text })),
];

describe('the team', () => {
  const player = usePage();

  async function paste(text) {
    await player.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await player.press('ControlOrMeta+v');
  }

  /** Checks a side bar, a low pane and a whole one. */
  async function looksRight(what) {
    for (const [width, height] of [[300, 420], [510, 400], WHOLE_PANE]) {
      await player.resizePane(width, height);
      await player.glance(`team ${what} ${width}`);
      await player.isAccessible();
    }
  }

  it('asks for a name at the first Share, and never again', async () => {
    await player.given(...PLAYED);
    await player.sees('Share');
    await player.press('c', 'Escape');
    await player.sees('City complete', { without: 'Sign your result' });
    await player.press('c');
    await player.sees('Sign your result');
    await looksRight('share');
    await player.type('Zoë Carr\n');
    await player.sees('Copied', { without: 'Sign your result' });
    const shared = await player.clipboard();
    assert.match(shared, /^Simp City for VS Code.*\n.*\n.*\n.*\nBeat ‹Zoë Carr› · SC4-\S+$/);
    await player.page.evaluate(() => navigator.clipboard.writeText(''));
    await player.reload();
    await player.press('c');
    await player.sees('Copied');
    assert.equal((await player.clipboard()).split('\n').at(-1), shared.split('\n').at(-1));
  });

  it('shares without a name', async () => {
    await player.given(...PLAYED);
    await player.sees('Share');
    await player.press('c');
    await player.button('Share without a name').click();
    await player.sees('Copied');
    assert.match(await player.clipboard(), /\nBeat it with SC4-/);
  });

  it('takes a chat on the menu, shows the week, and copies the standings', async () => {
    await paste(WEEK);
    await player.sees(/Team.*Today.*This week.*Leader.*Took 22 results from 4 players, over 6 days/);
    const listed = await player.ui.locator('ol, table').first().locator('bdi').allInnerTexts();
    assert.deepEqual(listed.sort(), NAMES.toSorted());
    await player.press('y');
    await player.sees('Copied');
    assert.match(await player.clipboard(), /🥇 .*\n.*week of 2026-12-21\n🏆 /);
    await player.press('p');
    await player.sees('Week of Dec 14, 2026');
    await player.press('n', 'Escape');
    const best = Math.max(...NAMES.map((_, index) => resultOf(25, index).score));
    await player.sees(`4 have played · ${best} to beat`);
    await looksRight('menu');
    await player.press('t');
    await player.sees('This week');
  });

  it('takes a paste on an ending and in Records, asks before a code starts a game, and leaves a game alone', async () => {
    await player.given(...PLAYED);
    await paste(resultOf(25, 0).text);
    await player.sees(/Standings.*Took 1 result from 1 player/);
    await player.open('High Scores', 'Team');
    await paste(PINNED_CODE);
    await player.answer('Play this deal?', 'y');
    await player.sees('Turn 1 of 16');
    await paste(WEEK);
    await player.settled();
    await player.sees('Turn 1 of 16', { without: 'Took' });
  });

  it('opens any result beside the player’s city once they have finished, and not before', async () => {
    await player.given(PINNED_CITY, ...builds('1b2'), MENU, PASTED);
    await player.button(NAMES[1]).first().click();
    await player.sees('The cities stay hidden');
    assert.equal(await player.ui.locator('.city-picture').count(), 0);
    await looksRight('hidden');
    await player.given(...PLAYED, { type: 'go', to: { name: 'team' } });
    await player.sees(/1 won, 0 lost|0 won, 1 lost/);
    await player.ui.locator('ol .stars').first().waitFor();
    await looksRight('tab');
    await player.ui.getByRole('row', { name: NAMES[1] }).getByRole('button').last().click();
    await player.reads(
      player.ui.locator('.team-pair'),
      new RegExp(`You\\s+\\d+[^]*${NAMES[1]}\\s+${resultOf(25, 1).score}`),
    );
    assert.ok((await player.ui.locator('.is-different').count()) > 0);
    await looksRight('standings');
  });

  it('keeps the names that the reader has set when the chat is pasted again', async () => {
    const rename = (from, text) => (screen) => ({
      type: 'renamePlayer',
      player: screen.players.find(({ who }) => who.name === from).who.key,
      text,
    });
    await player.given(...PLAYED, PASTED, rename(NAMES[1], 'Piet'), rename(NAMES[3], 'Wolf'));
    await paste(WEEK);
    await player.sees(/Wolf .*Nothing in it was new/, { without: /<b>|Wolfe/ });
  });

  it('says how to begin, takes a name, and fills the table from a folder', async () => {
    const folder = (player.host.folderToChoose = new MemoryFolder());
    const goodResult = (day, index) =>
      signedResult(island(day), index, {
        name: FRIENDS[index],
        player: index + 1,
        moves: playedWell(dailyDeal(island(day)), day + 9 * index),
      });
    FRIENDS.forEach((name, index) =>
      folder.texts.set(
        `${name}.txt`,
        [21, 22, 23, 24, 25]
          .filter((day) => day !== 21 + 2 * index || index !== 1)
          .map((day) => goodResult(day, index).text)
          .join('\n'),
      ),
    );
    await player.given({ type: 'go', to: { name: 'team' } });
    await player.sees(/Share your Daily Island.*Or choose a folder/);
    await looksRight('empty');
    await player.press('m');
    await player.type('Zoë\n');
    await player.sees('Playing as Zoë');
    const moves = playedWell(dailyDeal(island(25)), 1).map((text) => ({ type: 'move', text }));
    await player.given(PLAYED[0], ...moves, { type: 'go', to: { name: 'team' } });
    await player.press('f');
    await player.answer('one small text file', 'y');
    await player.sees(/The table fills itself from the team folder.*Leader/, { without: 'Or choose' });
    assert.match([...folder.texts.values()].at(-1), /Beat ‹Zoë› · SC4-/);
    await player.press('h', 't');
    await player.ui.locator('ol .stars').first().waitFor();
    await player.resizePane(980, 560);
    await player.shot('team');
    await player.ui.locator('ol button').first().click();
    await player.sees('The squares that differ');
    await player.glance('team good cities');
  });

  it('renames, merges and removes a player', async () => {
    await player.given(PASTED);
    const open = (name) => player.ui.locator('.team-grid button', { hasText: name }).click();
    await open('Nora Vik');
    await looksRight('player');
    await player.type('Nora\n');
    await player.sees('Nora', { without: 'Nora Vik' });
    await open(NAMES[1]);
    await player.ui.getByRole('combobox').selectOption({ label: 'Nora (5 results)' });
    await player.button('Merge').click();
    await player.answer(`The results of “${NAMES[1]}”, and any to come, will count for “Nora”`, 'y');
    await open(NAMES[3]);
    await player.button('Remove player').click();
    await player.answer('Remove this player?', 'y');
    await player.sees('This week', { without: /Piet|Wolfe/ });
  });

  it('names and removes a single result, by keyboard', async () => {
    const { text, score } = friendsResult(island(25), 1);
    await paste(text);
    await player.sees(`Unnamed ${score}`);
    await player.type('nIker\n');
    await player.sees(`Iker ${score}`);
    await player.press('ArrowDown', 'Enter', 'x');
    await player.answer('Remove this result?', 'y');
    await player.sees('Standings', { without: 'Iker' });
  });
});
