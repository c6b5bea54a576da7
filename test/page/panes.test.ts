// The game screen in panes of every shape, by touch, and across a look at something else.
import assert from 'node:assert/strict';
import { formatCode } from '../../src/engine/simp-city/sharing/code';
import { CLASSIC } from '../../src/engine/simp-city/rule-set';
import { eventually } from '../support/eventually';
import { playCode, squaresOf } from '../support/moves';
import {
  battleship,
  builds,
  DAILY_ISLAND,
  firstBuilds,
  greedyBuilds,
  four,
  loseToPerfect,
  MENU,
  NEW_CITY,
  PINNED_CITY,
  RANDOM_FLEET,
  shots,
} from './harness/games';
import { usePage, WHOLE_PANE } from './harness/player';

/** The two least sizes, a side bar, splits with and without a terminal, a low window, a small one and a whole one. */
const PANES = [
  [300, 420],
  [480, 300],
  [300, 700],
  [509, 409],
  [616, 708],
  [720, 640],
  [900, 520],
  [976, 676],
  WHOLE_PANE,
];
const SMALLEST = PANES[0];

describe('a game in any pane', () => {
  const player = usePage();
  const atTurnEight = () => player.given(PINNED_CITY, ...builds('2a2 2a3 2a1 1b2 2b3 1b1 1c1'));
  const board = () => player.ui.locator('.board-frame [role=grid]').first();
  const frame = () => player.ui.locator('.board-frame').boundingBox();

  async function fitsEveryPane(name, check = async () => {}, mayScroll = false) {
    const faults = [];
    for (const [width, height] of PANES) {
      await player.resizePane(width, height);
      await check();
      await player.stillness();
      const misfits = mayScroll ? [] : await player.misfits();
      faults.push(
        ...[...misfits, ...(await player.textFaults())].map((fault) => `${width}×${height}: ${fault}`),
      );
      await player.glance(`${name}-${width}`);
      if (width === 509 && ['city', 'four', 'battle'].includes(name)) await player.shot(`small-${name}`);
    }
    assert.deepEqual(faults, []);
  }

  /** From an ending: the summary, the costliest move, and a puzzle before and after its answer. */
  async function reviewFitsEveryPane(name, wrongTry) {
    await player.press('r');
    await player.sees('Find the better move');
    await fitsEveryPane(`${name}-summary`);
    await player.press('1');
    await player.sees('Better:');
    await fitsEveryPane(`${name}-step`);
    for (const pane of PANES.slice(0, 2)) {
      await player.resizePane(...pane);
      await player.press('s', 'ArrowRight');
      const before = await frame();
      for (let step = 0; step < 8; step++) {
        await player.press('ArrowRight');
        assert.deepEqual(await player.misfits(), [], await player.text());
        assert.deepEqual(await frame(), before);
      }
    }
    await player.type('sf');
    const [, played] = / played .*?(\w+)\./.exec(await player.sees('Puzzle 1'));
    await player.type(wrongTry(played));
    await player.sees(/Show the answer|Yes:/);
    await fitsEveryPane(`${name}-puzzle`);
    await player.press('s');
    await player.sees('Better:');
    await fitsEveryPane(`${name}-answer`);
  }

  /** A refusal must appear whole, and so must a hint, with the board where it was. */
  const refusesAndHints = (keys, refusal, hint) => async () => {
    const before = await board().boundingBox();
    await player.type(keys);
    await player.reads(player.ui.locator('.is-urgent .notices'), refusal);
    assert.deepEqual(await player.misfits('.message-line'), []);
    assert.deepEqual(await board().boundingBox(), before);
    await player.press('t');
    await player.reads(player.ui.locator('.message-line:not(.is-urgent) .hint'), hint);
    assert.deepEqual(await board().boundingBox(), before);
  };

  it('fits a city, with both cards whole', async () => {
    await atTurnEight();
    await player.sees(/Turn 8.*Factory \(FAC\) best \+1 .*Shop \(SHP\) best \+3/);
    await fitsEveryPane('city', refusesAndHints('d4\n', /not next to a building/, /Expected final score/));
  });

  it('would notice text that is cut off, or that runs into other text', async () => {
    await atTurnEight();
    await player.ui
      .locator('.offer-name')
      .first()
      .evaluate(({ style }) => (style.marginLeft = '400px'));
    await player.ui
      .locator('.row-rule')
      .first()
      .evaluate(({ style }) => (style.marginTop = '-1lh'));
    assert.match((await player.textFaults()).join(), /“Factory” (spills|is cut).*“Beach” runs into/);
  });

  it('folds the rest behind More and its keys in a small pane', async () => {
    await atTurnEight();
    await player.resizePane(...SMALLEST);
    assert.equal(await player.button('Save game').isVisible(), false);
    await player.press('4');
    await player.sees('Total 19');
    await player.isAccessible();
    await player.glance('more');
    await player.press('Escape');
    await player.button('More').click();
    await player.sees(/Menu keeps the game.*Exit to main menu ends the game/);
    await player.button('Save game').click();
    await player.sees('Game saved', { without: 'Total 19' });
  });

  it('fits a city’s ending', async () => {
    await player.given(NEW_CITY, ...firstBuilds());
    await player.sees(/Par \d+.*Share.*Today’s island/);
    await fitsEveryPane('ending');
  });

  it('fits a daily, with its twist in any pane and every rule where there is room, and its ending', async () => {
    await player.given(DAILY_ISLAND, ...greedyBuilds(5));
    await player.sees(/Next star at \d+ Par \d+/);
    await fitsEveryPane('daily', async () => {
      const { width, height } = player.page.viewportSize();
      assert.equal(
        await player.ui.locator('.row-rule:visible').count(),
        height > 420 || width === 509 ? 5 : 1,
      );
      assert.ok((await player.ui.locator('h1').getByText('Corner shops').boundingBox()).width > 50);
    });
    await player.given(...greedyBuilds());
    await player.sees(/Share.*Tomorrow.*status bar\?/);
    await fitsEveryPane('daily-ending');
    await player.press('o');
    await player.sees('Corner shops', { without: 'status bar?' });
    await fitsEveryPane('daily-ending-answered');
  });

  it('fits a 10×10 city with monuments, its sheets and its ending, with Exit in view', async () => {
    const options = { width: 10, height: 10, buildings: ['BCH', 'HSE', 'HWY', 'PRK', 'MON'] };
    await player.given({ ...NEW_CITY, options }, ...greedyBuilds(90));
    await player.shot('large-city');
    await fitsEveryPane(
      'large',
      async () => assert.deepEqual(await player.misfits('.panel, .extras:not([hidden])'), []),
      true,
    );
    for (const key of '34') {
      await player.press(key);
      await fitsEveryPane(`large-${key}`, undefined, true);
    }
    await player.given(...greedyBuilds(10));
    await player.sees('City complete');
    await fitsEveryPane('large-ending', undefined, true);
  });

  it('fits a city’s review', async () => {
    await player.given(PINNED_CITY, ...firstBuilds());
    await reviewFitsEveryPane('city', (square) => `${square}\n`);
  });

  it('scrolls a 10×10 city in its own frame, and keeps the cursor in view even at 200% zoom', async () => {
    await playCode(player, formatCode({ rules: { ...CLASSIC, width: 10, height: 10 }, seed: 1 }));
    // Zooming halves the pane as the page measures it.
    for (const pane of [SMALLEST, [255, 205]]) {
      await player.resizePane(...pane);
      for (const square of ['J10', 'A1']) {
        await player.type(square.toLowerCase());
        await player.press('Escape');
        const cell = player.cell('City', square);
        assert.ok((await cell.boundingBox()).width >= 19.5);
        const isInView = (element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return (
            element === document.activeElement &&
            element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
          );
        };
        await eventually(async () => assert.ok(await cell.evaluate(isInView), `${square} in ${pane}`));
      }
    }
  });

  it('fits Connect Four, its ending and its review', async () => {
    await player.given(four(), ...[...'444444332'].map((text) => ({ type: 'move', text })));
    await fitsEveryPane('four', refusesAndHints('4', /Column 4 is full/, /perfect play/));
    await player.type('15');
    await player.sees('Game over');
    await fitsEveryPane('four-ending');
    await reviewFitsEveryPane('four', (column) => column);
  });

  it('fits placing a fleet, and drags a ship by touch', async () => {
    await player.given(battleship({ opponent: 'easy' }));
    await player.type('b2\n1');
    await fitsEveryPane('placing');
    await player.press('Escape');
    const session = await player.page.context().newCDPSession(player.page);
    await session.send('Emulation.setTouchEmulationEnabled', { enabled: true });
    async function drag(from, to) {
      const [start, end] = (await Promise.all([from, to].map((each) => each.boundingBox()))).map(
        ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }),
      );
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
      for (const point of [{ x: start.x, y: end.y }, end])
        await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    const holds = (square, ship) =>
      eventually(async () =>
        assert.match(await player.cell('Your fleet', square).getAttribute('aria-label'), ship),
      );
    await drag(player.cell('Your fleet', 'C2'), player.cell('Your fleet', 'E6'));
    await holds('D6', /^D6, Aircraft carrier/);
    await drag(player.button('Cruiser'), player.cell('Your fleet', 'A9'));
    await holds('C9', /^C9, Cruiser/);
  });

  it('fits a battle and a hand-over', async () => {
    await player.given(battleship({ opponent: 'easy' }), ...RANDOM_FLEET, ...shots(['C3']));
    await player.sees('The computer fired at');
    await player.press('t');
    await player.answer('Make this a practice game?');
    await fitsEveryPane('battle', refusesAndHints('c3\n', /already fired/, /to hit/));
    await player.given(battleship({ opponent: 'friend' }));
    await player.takesALook();
    await fitsEveryPane('hand-over');
  });

  it('fits a battle’s ending and its review', async () => {
    await player.given(battleship({ opponent: 'best' }), ...RANDOM_FLEET, ...shots(squaresOf(10, 10)));
    await player.waitsForComputer();
    await fitsEveryPane('battle-ending');
    await reviewFitsEveryPane('battle', (square) => `${square}\n`);
  });

  it('keeps each set-up page’s choices through Rules and Back, and a look at another tab', async () => {
    const checked = (role) =>
      player.ui
        .getByRole(role, { checked: true })
        .evaluateAll((all) => all.map((each) => (each.closest('label') ?? each).innerText));
    for (const [command, role, name] of [
      ['Start New Custom Game', 'checkbox', 'Park'],
      ['Play Connect Four', 'radio', 'Hard'],
      ['Play Battleship', 'radio', 'Tabletop'],
    ]) {
      await player.open(command, 'Start game');
      await player.ui.getByRole(role, { name }).click();
      await eventually(async () => assert.match((await checked(role)).join(), new RegExp(name)));
      const chosen = await checked(role);
      await player.press('?');
      await player.sees('How to play');
      await player.press('Escape');
      await eventually(async () => assert.deepEqual(await checked(role), chosen));
      await player.looksAway();
      await eventually(async () => assert.deepEqual(await checked(role), chosen));
    }
  });

  it('has whole text on every other page, and no axe violation or sideways scrolling in the narrowest pane', async () => {
    await loseToPerfect(player);
    await player.given(
      DAILY_ISLAND,
      ...greedyBuilds(),
      NEW_CITY,
      ...firstBuilds(),
      PINNED_CITY,
      ...builds('1a1'),
      battleship(),
      MENU,
    );
    for (const [keys, expected] of [
      ['', 'Start new game'],
      ['c', 'Daily streak'],
      ['s', 'Add your name'],
      ['a', 'To par'],
      ['Escape ?', 'Keys'],
      ['2', 'A trap'],
      ['3', 'Tabletop'],
      ['Escape h', /History.*\d games/],
      ['Escape 5', 'Choose 5'],
      ['Escape 6', 'code'],
      ['Escape 7', 'Who starts'],
      ['Escape 8', 'Tabletop'],
    ]) {
      await player.press(...keys.split(' ').filter(Boolean));
      await player.sees(expected);
      await fitsEveryPane(`page ${keys}`, undefined, true);
      await player.resizePane(...SMALLEST);
      await player.isAccessible();
      for (const button of await player.button('Start game').all())
        assert.ok(await button.evaluate((each) => each.getBoundingClientRect().bottom <= innerHeight), keys);
    }
  });
});
