// What a city's board explains, when it explains it, and what it draws before the host answers.
import assert from 'node:assert/strict';
import { builds, DAILY_ISLAND, four, NEW_CITY, PINNED_CITY } from './harness/games';
import { usePage } from './harness/player';

describe('the table', () => {
  const player = usePage();
  const cell = (square) => player.cell('City', square);
  const count = async (selector) => (await player.settled(), player.ui.locator(selector).count());
  const message = async () => {
    await player.settled();
    return (
      await player.ui.locator('.message-line :is(p, .notices):not(.visually-hidden)').allInnerTexts()
    ).join('');
  };
  const atTurnThree = () => player.given(PINNED_CITY, ...builds('2a2 1b2'));

  /** The squares whose middles lie inside the outline. */
  const outlined = () =>
    player.ui
      .locator('.rule-outline path')
      .last()
      .evaluate((path) =>
        [...document.querySelectorAll('[role=gridcell]')]
          .filter((square) => {
            const { x, y, width, height } = square.getBoundingClientRect();
            const middle = new DOMPoint(x + width / 2, y + height / 2);
            return path.isPointInFill(middle.matrixTransform(path.getScreenCTM().inverse()));
          })
          .map((square) => square.ariaLabel.split(',')[0])
          .join(' '),
      );

  it('previews nothing in a turn until the player points, and Enter builds only a preview', async () => {
    await player.given(PINNED_CITY);
    await player.press('2');
    assert.equal(await count('.ghost, .rule-outline'), 0);
    await player.press('Enter');
    await player.sees(/Turn 1 of.*A1, empty. A Beach here adds 3/);
    assert.equal(await count('.ghost'), 1);
    await player.press('Enter');
    await player.sees('Turn 2 of');
    assert.equal(await count('.ghost, .rule-outline, .caption'), 0);
  });

  it('outlines the squares that a rule looks at, for an offer and for a building', async () => {
    await atTurnThree();
    await cell('C2').hover();
    assert.equal(await outlined(), 'C1 B2 C2 D2 C3');
    await player.type('b3\n');
    await cell('B3').hover();
    await cell('A3').hover();
    await cell('B3').hover();
    assert.equal(await outlined(), 'B2 A3 B3 C3 B4');
  });

  it('explains a corner’s mark when it is pointed at', async () => {
    await player.given(DAILY_ISLAND);
    await cell('C1').hover();
    assert.match(await message(), /^C1, empty, a corner.*Purple marks a corner/);
    assert.equal(await cell('C1').locator('.corner-mark path').count(), 2);
  });

  it('explains again after a refusal, a save or a hint, at the player’s next action', async () => {
    await atTurnThree();
    await cell('D4').dblclick();
    assert.match(await message(), /^D4 is not next to a building/);
    await cell('C2').hover();
    assert.match(await message(), /^C2, empty/);
    await player.press('5');
    await player.sees('Game saved');
    assert.match(await message(), /^Game saved/);
    await player.press('ArrowLeft');
    assert.match(await message(), /^B2, Factory/);
    await player.press('t');
    await player.waitsForComputer();
    assert.equal(await count('.hint:not(.visually-hidden)'), 1);
    await cell('A2').hover();
    assert.match(await message(), /^A2, Beach/);
  });

  it('says which building is chosen when it refuses a typed square', async () => {
    await atTurnThree();
    await player.type('2c\n');
    assert.match(await message(), /^“c” is not a square.* The Beach is chosen\./);
  });

  it('previews on a first tap, builds on a second, and explains a building that is tapped', async () => {
    await atTurnThree();
    const session = await player.page.context().newCDPSession(player.page);
    await session.send('Emulation.setTouchEmulationEnabled', { enabled: true });
    async function tap(square) {
      const { x, y } = await cell(square).boundingBox();
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x: x + 40, y: y + 40 }],
      });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await player.nextFrames();
    }
    for (const square of ['B1', 'C2']) {
      await tap(square);
      await player.sees(new RegExp(`Turn 3 of.*${square}, empty.*Tap again to build`));
    }
    await tap('C2');
    await player.sees('Built a Shop at C2');
    await tap('A2');
    await tap('A2');
    await player.sees(/Turn 4 of.*A2, Beach, 3 points/, { without: 'already has' });
  });

  it('puts a legal building down before the host answers, and no other', async () => {
    await atTurnThree();
    player.channel.hold();
    await cell('D4').click();
    assert.equal(await count('.pending-build'), 0);
    await player.channel.release();
    player.channel.hold();
    await cell('C2').click();
    await cell('B1').click();
    await player.sees('Turn 3 of');
    const [drawn, square] = [
      await player.ui.locator('.pending-build').boundingBox(),
      await cell('C2').boundingBox(),
    ];
    for (const side of ['x', 'y', 'width', 'height'])
      assert.ok(Math.abs(drawn[side] - square[side]) < 1, side);
    await player.channel.release();
    await player.sees('Turn 4 of');
    assert.equal(await count('.pending-build'), 0);
    assert.match(await cell('B1').getAttribute('aria-label'), /empty/);
  });

  it('drops a disc before the host answers', async () => {
    await player.given(four({}, '44'));
    player.channel.hold();
    await player.press('4');
    await player.sees('Move 3');
    assert.equal(await count('.placed'), 3);
    await player.channel.release();
    await player.sees('Move 4');
    assert.equal(await count('.placed'), 3);
  });

  it('keeps the numbered menu in view only in the classic game, and its keys everywhere', async () => {
    const buttons = async () =>
      (await player.ui.locator('vscode-button:visible').allInnerTexts()).join(' ').replace(/\s+/g, ' ');
    await player.given(NEW_CITY);
    assert.match(
      await buttons(),
      /^3 See remaining buildings 4 See current score 5 Save game 0 Exit to main menu T Hint/,
    );
    await player.given(DAILY_ISLAND);
    assert.equal(await buttons(), 'T Hint Undo ? Rules Esc Menu M More');
    await player.press('3');
    await player.sees('Only 34 of these 43 will be offered');
  });
});
