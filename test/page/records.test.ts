// Names, shared results, practice, high scores, custom cities, and the advisor's hint and review.
import assert from 'node:assert/strict';
import { formatCode } from '../../src/engine/simp-city/sharing/code';
import { CLASSIC } from '../../src/engine/simp-city/rule-set';
import { eventually } from '../support/eventually';
import { buildOn, cityOnShow, finishCity, PINNED_CODE, playCode, squaresOf } from '../support/moves';
import { builds, firstBuilds, NEW_CITY, PINNED_CITY } from './harness/games';
import { usePage } from './harness/player';

const NAME = '<b>李, Zoë 🦊</b> 👨‍👩‍👧‍👦 xy';

describe('the whole of Simp City', () => {
  const player = usePage();
  const nameField = () => player.ui.getByRole('textbox', { name: 'Your name' });
  const NAMED = { type: 'name', text: NAME };

  /** Finishes a ranked game, and reads its ending. */
  async function finished(...afterwards) {
    await player.given(NEW_CITY, ...firstBuilds(), ...afterwards);
    const [, score] = /Score (\d+)/.exec(await player.sees(/City complete.*Score \d+/));
    return { score: Number(score), city: await player.labels('City') };
  }

  it('asks for a name, refuses 21 characters, and shows 20 as typed', async () => {
    await finished();
    await player.sees(/Par \d\d/, { without: /high score/i });
    await player.isAccessible();
    await player.press('n');
    await player.page.keyboard.insertText(`${NAME}z`);
    await player.press('Enter');
    await player.sees('up to 20 characters, and that one has 21');
    await player.page.keyboard.insertText(NAME);
    await player.button('More').click();
    await player.button('High scores').click();
    await player.sees('Statistics');
    await player.press('Escape', 'Enter');
    await player.button('More').click();
    await player.sees(`Entered as ${NAME}`);
  });

  it('copies a result whose code deals the same game, as practice', async () => {
    const { score } = await finished();
    await player.sees('Share');
    await player.press('c', 'Enter');
    await player.sees('Copied');
    const shared = await player.clipboard();
    assert.match(
      shared,
      new RegExp(
        `^Simp City for VS Code\nClassic 4×4\nScore ${score} · Par \\d+ [★☆]{3}\n[🟩🟡🔶🔻]{16}\nBeat it with SC4-`,
        'u',
      ),
    );
    await player.open('Play from Code', 'Game code');
    await player.isAccessible();
    await player.page.keyboard.insertText(`\`\`\`${shared.toLowerCase()}\`\`\``);
    await player.press('Enter');
    assert.equal(await finishCity(player), score);
    await player.press('m');
    await player.sees('This game is practice because it was started from a code');
  });

  it('replays a deal', async () => {
    const { city } = await finished();
    await player.press('2');
    await player.sees(/Turn 1 of 16 ?Practice/);
    await finishCity(player);
    assert.deepEqual(await player.labels('City'), city);
  });

  it('refuses a mistyped code and an enormous paste', async () => {
    await player.open('Play from Code', 'Game code');
    await player.type(`${PINNED_CODE.replace('V', 'W')}\n`);
    await player.sees('its check character does not match');
    await player.page.keyboard.insertText('x'.repeat(120_000));
    await player.press('Enter');
    await player.sees('over 100,000 characters');
  });

  it('says that undo makes a game practice, then undoes and redoes with the same draws', async () => {
    await player.given(NEW_CITY, ...builds('1b2'));
    await player.sees('Turn 2 of 16');
    const before = await cityOnShow(player);
    await buildOn(player, ['B3']);
    await player.sees('Turn 3 of 16');
    const after = await cityOnShow(player);
    await player.press('ControlOrMeta+z');
    await player.answer(/Turn 3 of 16.*Make this a practice game\?/);
    await player.sees(/Turn 2 of 16 ?Practice/);
    assert.deepEqual(await cityOnShow(player), before);
    await player.button('Redo').click();
    await eventually(async () => assert.deepEqual(await cityOnShow(player), after));
  });

  it('ranks the first attempt at the Daily City, under the remembered name, and shows the streak', async () => {
    await finished(NAMED);
    await player.open('Daily City', /Turn 1 of 16 ?Daily 2026-12-25 Next star/);
    await finishCity(player);
    await player.sees('1-day streak');
    await player.press('n');
    assert.equal(await nameField().inputValue(), NAME);
    await player.press('Escape', 'Escape');
    await player.sees('1-day streak');
    await player.press('4');
    await player.sees(/City complete ?Daily/);
  });

  it('lists high scores and statistics, and opens an entry’s city', async () => {
    const { score, city } = await finished(NAMED);
    await finished();
    await player.press('Escape', '3');
    await player.ui.locator('.top-ten strong').getByText(String(score), { exact: true }).first().click();
    await player.sees(`${NAME} scored ${score}`);
    const pictured = await player.ui.locator('figure [role=img]').getAttribute('aria-label');
    assert.equal(
      pictured,
      city.map((label) => /^(\w+), (\w+), (\d+)/.exec(label).slice(1).join(' ')).join(', '),
    );
    await player.isAccessible();
    await player.ui.getByRole('tab', { name: 'Statistics' }).click();
    await player.sees(/Games 2 Mean/);
    await eventually(async () => assert.equal(await player.ui.locator('.chart circle').count(), 2));
    await player.isAccessible();
  });

  it('clears the records after a confirmation', async () => {
    await finished();
    await player.opensStatistics('Games 1 Mean');
    await player.button('Clear records').click();
    await player.answer(/Games 1.*Clear all records\?/);
    await player.sees('No ranked games yet');
  });

  it('builds a 10×10 city with parks and monuments, and remembers the choice', async () => {
    await player.open('Start New Custom Game', /Joined parks score once.*2 points on a corner/);
    for (const name of ['Columns', 'Rows']) {
      await player.ui.getByRole('combobox', { name }).selectOption('10');
    }
    await player.ui.getByRole('checkbox', { name: 'Park' }).click();
    await player.button('Start game').click();
    await player.sees('Choose exactly 5 different buildings');
    await player.press('2', '4', '7');
    await player.sees('Ready to start', { without: 'Choose exactly' });
    await player.isAccessible();
    await player.shot('custom-game');
    await player.press('Enter');
    await player.sees('Turn 1 of 100');
    const all = squaresOf(10, 10).flatMap((square) => builds(`1${square}`));
    await player.given(...all.slice(0, 60));
    await buildOn(player, ['A7', 'B7', 'C7', 'D7']);
    await player.sees('Turn 65 of 100');
    await player.isAccessible();
    await player.given(...all.slice(64, -2));
    await buildOn(player, ['I10', 'J10']);
    await player.sees(/City complete.*Beach \d+ House \d+ Highway \d+ Park \d+ Monument \d+/);
    await player.open('Start New Custom Game', '100 turns');
    assert.deepEqual(await player.ui.getByRole('checkbox', { checked: true }).allInnerTexts(), [
      'Beach (BCH)',
      'House (HSE)',
      'Highway (HWY)',
      'Park (PRK)',
      'Monument (MON)',
    ]);
  });

  it('fits the tallest city in the tab', async () => {
    await playCode(player, formatCode({ rules: { ...CLASSIC, width: 2, height: 10 }, seed: 1 }));
    const overhang = await player
      .cell('City', 'B10')
      .evaluate((cell) => cell.getBoundingClientRect().bottom - innerHeight);
    assert.ok(overhang < 0);
  });

  it('gives a hint with a reason and a heat map, which Enter plays', async () => {
    await player.given(PINNED_CITY, ...builds('2a2 2a3 2a1 1b2'));
    await player.press('t');
    await player.sees(/Build a \w+ at \w+\. .*would add \d.*Expected final score: \d\d\./);
    assert.equal(await player.ui.locator('.heat').count(), 4);
    const best = await player.ui.locator('[role=gridcell]:has(.best-mark)').getAttribute('aria-label');
    const [, square, building] = /^(\w+), empty\. A (\w+) here/.exec(best);
    await player.isAccessible();
    await player.shot('hint');
    await player.press('Enter');
    await player.sees(`Built a ${building} at ${square}`, { without: 'Expected final score' });
  });

  it('reviews a game turn by turn, and tries again from a costly turn', async () => {
    await player.given(PINNED_CITY, ...firstBuilds());
    await player.press('r');
    await player.sees(/The largest fall was on turn \d+/);
    await player.press('ArrowRight', 'ArrowRight');
    await player.sees(/Turn 2 of 16: You played Factory at B1 \(\w+\)\./);
    await player.press('1');
    const [, turn] = /Turn (\d+) of 16/.exec(await player.sees(/A mistake that lost \d+ points\..*Better: /));
    await player.isAccessible();
    await player.shot('review', 'review');
    await player.press('a');
    await player.sees(new RegExp(`Simp City · Turn ${turn} of 16 ?Practice`));
  });
});
