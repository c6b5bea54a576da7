// History, and the review of each kind of game from it.
import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { cityOnShow, squaresOf } from '../support/moves';
import {
  battleship,
  builds,
  firstBuilds,
  four,
  loseToPerfect,
  NEW_CITY,
  PINNED_CITY,
  RANDOM_FLEET,
  shots,
} from './harness/games';
import { usePage } from './harness/player';

const QUICK_BATTLE = [
  battleship({ opponent: 'best', fleet: 'quick' }),
  ...RANDOM_FLEET,
  ...shots(squaresOf(7, 7)),
];
/** One finished, and then another at its third turn. */
const CITIES = [PINNED_CITY, ...firstBuilds(), NEW_CITY, ...builds('1a1 1a2')];

describe('History and the review', () => {
  const player = usePage();
  const hears = (expected) => player.reads(player.ui.locator('.review-spoken'), expected);
  const marked = async (grid, words) => (await player.labels(grid)).filter((label) => label.includes(words));

  /** Opens the newest game of a kind, and then its review. */
  async function review(title, ending) {
    await player.open('History', /\d games?/);
    await player.button(title).first().click();
    await player.sees(ending);
    await player.press('r');
    await player.sees('Find the better move');
  }

  /** Until it is answered, a puzzle has no word, mark or figure that points to its answer. */
  async function hidesAnswer() {
    await player.sees('Puzzle 1 of', { without: /Better|The best move/ });
    assert.equal(await player.ui.locator('.is-better, .is-best, .rating, .chance, .review-chart').count(), 0);
  }

  it('starts empty', async () => {
    await player.press('h');
    await player.sees('No finished games yet');
  });

  it('suggests an easier level after three losses in a row', async () => {
    for (let game = 1; game <= 3; game++) {
      await loseToPerfect(player);
      if (game < 3) await player.sees(`0 won, ${game} lost`, { without: 'in a row against' });
    }
    await player.sees('You have lost 3 in a row against Perfect. Try Hard?');
    await player.glance('suggestion');
    await player.press('l');
    await player.sees(/Move 1 .*Computer Yellow, Hard/);
  });

  it('lists games of every kind after a restart, newest first', async () => {
    await loseToPerfect(player);
    await player.given(...QUICK_BATTLE, PINNED_CITY, ...firstBuilds());
    const [, score] = /Score (\d+)/.exec(await player.sees(/City complete.*Score \d+/));
    await player.given(NEW_CITY, ...builds('1a1 1a2'));
    await player.reload();
    await player.open('History', '3 games');
    await player.sees(
      new RegExp(
        `1 Simp City Practice Score ${score} Classic 4×4 .*2 Battleship (Won|Lost) Against Best · Quick .*3 Connect Four Lost Against Perfect`,
      ),
    );
    await player.isAccessible();
    await player.shot('history');
  });

  it('reviews a city, and leaves the running one as it was', async () => {
    await player.given(...CITIES);
    await player.reload();
    await player.sees('Turn 3 of 16');
    const running = await cityOnShow(player);
    await review('Simp City', 'City complete');
    const summary = await player.sees(
      /The largest fall was on turn \d+: a (mistake|fair bet) that lost \d+/,
      {
        without: /Accuracy|Better|\d\.\d/,
      },
    );
    const [, best, score] = /Still possible (\d+) → (\d+)/.exec(summary);
    const levels = (await player.ui.locator('.review-chart').getAttribute('aria-label')).match(/\d+/g);
    assert.deepEqual([levels[0], levels.at(-1)], [best, score]);
    assert.equal(await player.ui.getByRole('grid').count(), 1);
    await player.isAccessible();
    await player.press('Escape', 'c', 'Enter');
    await player.sees('Copied');
    assert.match(await player.clipboard(), /SC\w-/);
    await player.press('ControlOrMeta+z');
    await player.sees('A game that has been opened again cannot be changed');
    await player.press('0');
    await player.sees('Continue: Simp City, turn 3');
    await player.press('Enter');
    await player.sees('Turn 3 of 16', { without: 'Practice' });
    assert.deepEqual(await cityOnShow(player), running);
  });

  it('shows the largest fall as two cities, with the squares that differ and those of its reason', async () => {
    await player.given(...CITIES);
    await review('Simp City', 'City complete');
    const [, turn, lost] = /on turn (\d+): a mistake that lost (\d+)/.exec(await player.text());
    await player.press('1');
    await hears(new RegExp(`^Turn ${turn} of 16: .* A mistake that lost ${lost} points\\. Better: `));
    const captions = await player.ui.locator('figcaption').allInnerTexts();
    const [played, other] = captions.map((caption) => caption.split(': '));
    await player.sees(`Still possible ${Number(played[1]) + Number(lost)} → ${played[1]}`);
    assert.ok(Number(other[1]) > Number(played[1]));
    const [ours, theirs] = await Promise.all(
      [played, other].map(([move]) => player.labels(`The best city after ${move}`)),
    );
    const differing = ours.filter((label, at) => label.split(', ')[1] !== theirs[at].split(', ')[1]);
    assert.notEqual(differing.length, 0);
    assert.deepEqual(await marked(`The best city after ${played[0]}`, 'differs'), differing);
    assert.equal(await player.ui.locator('.rule-outline').count(), 2);
    await player.isAccessible();

    await player.resizePane(900, 250);
    await player.press('s');
    for (let step = 0; step <= 16; step++) {
      await player.settled();
      const hidden = await player.ui
        .locator('.review-card')
        .evaluate((card) => card.scrollHeight - card.clientHeight);
      assert.equal(hidden, 0, `At 900×250, the text of step ${step} runs out of its card.`);
      await player.press('ArrowRight');
    }
  });

  it('offers a city’s deal face up, from the summary', async () => {
    await player.given(PINNED_CITY, ...firstBuilds());
    await player.press('r');
    await player.sees('Play it face up');
    await player.press('u');
    await player.sees('Turn 1 of 16', { without: 'Still possible' });
    assert.equal(player.screen.mode.isFaceUp, true);
  });

  it('keeps its turn through Rules and Back, and a look at another tab', async () => {
    await player.given(...CITIES);
    await review('Simp City', 'City complete');
    await player.press('ArrowRight', 'ArrowRight', 'ArrowRight', '?');
    await player.sees('In a review');
    await player.press('Escape');
    await hears(/^Turn 3 of 16: You played Shop at C1 \(/);
    await player.looksAway();
    await hears(/^Turn 3 of 16: /);
    await player.open('History', '1 game');
    await player.press('1');
    await player.sees('City complete');
  });

  it('sets a city’s worst moves as puzzles, to try by typing or by click', async () => {
    await player.given(...CITIES);
    await review('Simp City', 'City complete');
    await player.press('f');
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
    await player.answer('Drop the unsaved moves?', 'y');
    await player.sees(new RegExp(`Turn ${turn} of 16 ?Practice`));
  });

  it('credits pasted moves of Connect Four to nobody', async () => {
    await player.given(four({ opponent: 'easy' }, '4455112277'), { type: 'move', text: '3' });
    await player.press('r');
    await player.sees('Accuracy You 100%', { without: /Computer \d|Find the better move/ });
    await player.press('ArrowRight');
    await player.sees('Pasted: Column 4');
  });

  it('reviews Connect Four, with its threats and puzzles', async () => {
    await loseToPerfect(player);
    await review('Connect Four', 'The computer wins');
    await player.press('ArrowLeft');
    await hears(/^Move \d+ of \d+: Computer played Column \d \(Best\)\. It makes four in a row/);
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
    await player.given(...QUICK_BATTLE);
    await review('Battleship', 'Game over');
    await hears(/^You: \d+ of \d+ missed, where the best squares would miss about \d+\. Aim added \d+/);
    await player.isAccessible();
    await player.press('ArrowRight');
    await hears(/^Turn 1 of \d+: You played Shot at A1 .* A1 was \d+% to hit, against \d+% at/);
    assert.equal((await marked('Enemy waters', '% to hit')).length, 49);
    await player.sees('Turn 1 of', { without: 'Try again' });
    await player.isAccessible();
    await player.type('sf');
    await player.sees('Which square was likeliest');
    await hidesAnswer();
    await player.press('Escape', 'Escape', 'c');
    await player.sees('Copied');
    assert.match(await player.clipboard(), /^Battleship 7×7: (won|lost) against Best in \d+ shots/);
    await player.press('Escape');
    await player.sees(/History.*1 game/);
  });

  it('gives Connect Four’s board half the width, with the chart beside it, at 460×420', async () => {
    await loseToPerfect(player);
    await review('Connect Four', 'The computer wins');
    await player.resizePane(460, 420);
    const { width } = await player.ui.locator('.board-surface').boundingBox();
    assert.ok(width >= 200, `The board is ${width} pixels wide.`);
  });
});
