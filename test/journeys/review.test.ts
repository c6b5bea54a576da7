// History, and the review of each kind of game from it.
import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { buildOn, cityOnShow, finishBattle, finishCity, finishFour, playCode, setUp } from './moves';
import { usePlayer } from './player';

describe('History and the review', () => {
  const player = usePlayer();
  const hears = (expected) => player.reads(player.ui.locator('.review-spoken'), expected);
  const marked = async (grid, words) => (await player.labels(grid)).filter((label) => label.includes(words));

  /** Opens the newest game of a kind, and then its review. */
  async function review(title, ending) {
    await player.open('History', /\d games/);
    await player.button(title).first().click();
    await player.sees(ending);
    await player.press('r');
    await player.sees('Find the better move');
  }

  /** Until it is answered, a puzzle has no word, mark or figure that points to its answer. */
  async function hidesAnswer() {
    await player.doesNotSee(/Better|The best move/);
    assert.equal(await player.ui.locator('.is-better, .is-best, .rating, .chance, .review-chart').count(), 0);
  }

  it('starts empty', async () => {
    await player.open('Main Menu', 'More games');
    await player.press('h');
    await player.sees('No finished games yet');
  });

  it('suggests an easier level after three losses in a row', async () => {
    for (let game = 1; game <= 3; game++) {
      await setUp(player, 'Connect Four', 'Perfect', 'Red', /^You$/);
      await finishFour(player);
      if (game < 3) await player.doesNotSee('in a row against');
    }
    await player.sees('You have lost 3 in a row against Perfect. Try Hard?');
    await player.glance('suggestion');
    await player.press('l');
    await player.sees(/Move 1 .*Computer Yellow, Hard/);
  });

  it('lists games of every kind after a restart, newest first', async () => {
    await setUp(player, 'Battleship', 'Best', 'Quick');
    await player.type('68');
    await finishBattle(player, 7);
    await playCode(player);
    const score = await finishCity(player);
    await player.newCity();
    await buildOn(player, ['A1', 'A2']);
    await player.sees('Turn 3 of 16');
    await player.restart();
    await player.open('History', '5 games');
    await player.sees(
      new RegExp(
        `1 Simp City Practice Score ${score} Classic 4×4 .*2 Battleship (Won|Lost) Against Best · Quick .*3 Connect Four Lost Against Perfect`,
      ),
    );
    await player.isAccessible();
    await player.shot('history');
  });

  it('reviews a city, and leaves the running one as it was', async () => {
    await player.open('Continue Game', 'Turn 3 of 16');
    const running = await cityOnShow(player);
    await review('Simp City', 'City complete');
    const [, you, advisor, ...parts] = /You (\d+) .*Advisor (\d+) .*Your choices (\S+) Luck (\S+)/.exec(
      await player.text(),
    );
    const [choices, luck] = parts.map((part) => Number(part.replace('−', '-')));
    assert.equal(Math.round(10 * (choices + luck)), 10 * (you - advisor));
    await player.isAccessible();
    await player.press('Escape', 'c');
    await player.sees('Copied');
    assert.match(await player.clipboard(), /SC\w-/);
    await player.press('ControlOrMeta+z');
    await player.sees('A game that has been opened again cannot be changed');
    await player.press('0');
    await player.sees('Continue: Simp City, turn 3');
    await player.press('Enter');
    await player.sees('Turn 3 of 16');
    await player.doesNotSee('Practice');
    assert.deepEqual(await cityOnShow(player), running);
  });

  it('keeps its turn through Rules and Back, and a look at another tab', async () => {
    await review('Simp City', 'City complete');
    await player.press('ArrowRight', 'ArrowRight', 'ArrowRight', '?');
    await player.sees('In a review');
    await player.press('Escape');
    await hears(/^Turn 3 of 16: You played Shop at C1, /);
    await player.run('File: New Untitled Text File');
    await player.page.locator('.editor-instance .monaco-editor').waitFor();
    await player.tabs.click();
    await hears(/^Turn 3 of 16: /);
  });

  it('sets a city’s worst moves as puzzles, to try by typing or by click', async () => {
    await player.hasKeyboard();
    await player.type('sf');
    const [, turn, building, square] = /Turn (\d+): You played (\w+) at (\w+)/.exec(
      await player.sees('Puzzle 1 of'),
    );
    await hidesAnswer();
    await player.isAccessible();
    await player.type('z9\n');
    await hears(/off the board/);
    await player.button(building).first().click();
    await player.cell('City', square).click();
    await hears(/is the move from the game/);
    await hidesAnswer();
    await player.press('s');
    const [, better, at] = /Better: (\w+) at (\w+)/.exec(await player.sees('Better:'));
    await player.press('Escape', 'f');
    const [key] = await player.button(better).first().innerText();
    await player.type(`${key}${at}\n`);
    await hears(/^Yes: .* is the best move/);
    await player.press('a');
    await player.answer('Drop the unsaved moves?');
    await player.sees(new RegExp(`Turn ${turn} of 16 ?Practice`));
  });

  it('reviews Connect Four, with its threats and puzzles', async () => {
    await review('Connect Four', 'The computer wins');
    await player.press('ArrowLeft');
    await hears(/^Move \d+ of \d+: Computer played Column \d, a best move\. It makes four in a row/);
    await player.press('ArrowLeft');
    await eventually(async () =>
      assert.notEqual((await marked('Connect Four', 'Yellow would make four')).length, 0),
    );
    await player.type('sf');
    const [, played] = /You played Column (\d)/.exec(await player.sees('Puzzle 1 of'));
    await hidesAnswer();
    await player.press(played);
    await hears(/is the move from the game\. With perfect play it (draws|loses)/);
    await player.press('s');
    const [, best] = /Better: Column (\d)/.exec(await player.sees('Better:'));
    await player.press('Escape', 'f', 'Home', ...Array(best - 1).fill('ArrowRight'), 'Enter');
    await hears(new RegExp(`^Yes: Column ${best} is the best move`));
    await player.isAccessible();
    while (!(await player.text()).includes('Summary')) await player.press('n');
    await player.sees(/You found 1 of \d/);
  });

  it('reviews Battleship, with each shot’s chance, and no retry on a fleet that is known', async () => {
    await review('Battleship', 'Game over');
    await hears(/^You missed \d+ of \d+ shots: the best squares would miss about \d+, aim added \d+/);
    await player.isAccessible();
    await player.press('ArrowRight');
    await hears(/^Turn 1 of \d+: You played Shot at A1, .* A1 was \d+% to hit, against \d+% at/);
    assert.equal((await marked('Enemy waters', '% to hit')).length, 49);
    await player.doesNotSee('Try again');
    await player.isAccessible();
    await player.type('sf');
    await player.sees('Which square was likeliest');
    await hidesAnswer();
    await player.press('Escape', 'Escape', 'c');
    await player.sees('Copied');
    assert.match(await player.clipboard(), /^Battleship 7×7: (won|lost) against Best in \d+ shots/);
    await player.press('Escape');
    await player.sees('5 games');
  });
});
