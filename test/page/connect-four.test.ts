// Connect Four: its set-up, moves, positions, hints, and the computer's thinking.
import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { finishFour, pastePosition, position, positionIs, setUp } from '../support/moves';
import { useWorkerGate } from '../support/worker-gate';
import { builds, four, NEW_CITY, SAVE } from './harness/games';
import { usePage } from './harness/player';

const BOARD = 'Connect Four board';

describe('Connect Four', () => {
  const gate = useWorkerGate();
  const player = usePage({ gate });
  const place = (column, row) => player.cell(BOARD, `Column ${column}, row ${row}`);
  const labelled = async (words) => (await player.labels(BOARD)).filter((label) => label.includes(words));

  it('starts from the menu with the chosen colours and starter, beside a running city', async () => {
    await player.given(NEW_CITY, ...builds('1b2'));
    await player.press('Escape', '7');
    await player.sees('Opponent');
    await player.isAccessible();
    await setUp(player, 'Connect Four', 'A friend', 'Green', 'Player 2');
    await player.sees('Player 1 Green Player 2 Yellow to move');
    assert.match(player.host.status.game.status, /Yellow to move · Move 1/);
  });

  it('drops by click, arrows and digit, with a ghost and a mark on the last move', async () => {
    await player.given(four({ starter: 1 }));
    await place(2, 5).hover();
    assert.equal(await place(2, 1).locator('.ghost-disc').count(), 1);
    await place(2, 5).click();
    await player.press('ArrowRight', 'Enter', '3');
    await positionIs(player, /^233$/);
    assert.deepEqual(await labelled('last move'), ['Column 3, row 2, Yellow, last move']);
    await player.isAccessible();
  });

  it('makes one move of a double click, and one of a held key', async () => {
    await player.given(four());
    await place(1, 1).dblclick({ delay: 120 });
    for (let repeat = 0; repeat < 20; repeat++) await player.page.keyboard.down('4');
    await player.page.keyboard.up('4');
    await player.press('7');
    await positionIs(player, /7$/);
    assert.equal(await position(player), '147');
  });

  it('refuses a full column', async () => {
    await player.given(four({}, '233'));
    await player.type('33333');
    await player.sees('Column 3 is full');
    assert.equal(await position(player), '2333333');
  });

  it('saves its own game, and Load then asks which', async () => {
    await player.given(NEW_CITY, ...builds('1b2'), SAVE, four({}, '2333333'));
    await player.button('More').click();
    await player.button('Save game').click();
    await player.sees('Game saved');
    await player.open('Load Saved Game', /Load which game\?.*Simp City, turn 2.*Connect Four, move 8/);
    await player.answer('Load which game?', '2');
    await player.sees('Game loaded: Connect Four');
  });

  it('copies a position, and refuses an illegal one by its move', async () => {
    await player.given(four({}, '2333333'));
    await player.press('c');
    await player.sees('Copied');
    assert.equal(await player.clipboard(), '2333333');
    await player.type('p4444444\n');
    await player.sees('Move 7 cannot be played. Column 4 is full');
  });

  it('highlights every winning line, allows no more moves, and swaps the starter for a rematch', async () => {
    await player.given(four({ colours: ['Green', 'Yellow'], starter: 1 }));
    await pastePosition(player, '112233556677');
    await player.press('4');
    await player.sees('Yellow wins');
    assert.equal((await labelled('in a winning line')).length, 7);
    assert.equal(await player.ui.locator('.winning-lines path').count(), 4);
    await player.press('4');
    await player.sees('The game is over');
    await player.isAccessible();
    await player.press('n');
    await player.sees('Player 1 Green to move');
  });

  it('loses a whole game to Perfect, counts it, and reviews it', async () => {
    await setUp(player, 'Connect Four', 'Perfect', 'Red', /^You$/);
    await finishFour(player);
    await player.sees('The computer wins Against Perfect: 0 won, 1 lost');
    await player.type('r');
    await player.sees('The game was decided on move');
    await player.press('1');
    await player.sees(/You played Column \d \(\w+\)\. It [^.]+\. Better: Column \d/);
    assert.equal((await labelled('in a winning line')).length, 0);
    await player.isAccessible();
    await player.shot('connect-four-review');
    await player.press('w');
    await player.sees(/even against the best defence\..*Red, column \d\. Yellow, column \d/);
    assert.equal((await labelled('in a winning line')).length, 4);
    const { length } = await labelled('of the line');
    await player.press('ArrowLeft');
    await player.sees(`${length - 1} of ${length}: `);
    assert.equal((await labelled('of the line')).length, length - 1);
    assert.equal((await labelled('in a winning line')).length, 0);
    await player.press('Escape');
    await player.sees('Better: Column');
  });

  it('undoes to the player’s turn against the computer', async () => {
    await player.given(four({ opponent: 'easy' }));
    await player.press('4');
    await positionIs(player, /^4\d$/);
    await player.press('4');
    await positionIs(player, /^4\d4\d$/);
    await player.button('Undo').click();
    await player.answer('will not count in your wins and losses');
    await positionIs(player, /^4\d$/);
  });

  it('rates every column exactly, and gives a hint', async () => {
    await player.given(four({ opponent: 'easy' }));
    await pastePosition(player, '4433');
    await player.press('t');
    await player.sees(/Column [25] is best\. With perfect play it wins in 2 moves/);
    await pastePosition(player, '44455554221352');
    await player.press('a');
    await eventually(async () =>
      assert.equal(await player.ui.locator('.rating:not(.is-estimate)').count(), 7),
    );
    await player.isAccessible();
    await player.shot('connect-four', 'more');
  });

  it('shows labelled estimates until it knows, and can cancel the work', async () => {
    await player.given(four({ opponent: 'easy' }, '71177117266226'));
    gate.shut();
    await player.press('a');
    await gate.holdsWorker();
    await player.sees(/est\..*Working it out/);
    await player.press('x');
    await gate.losesWorker();
    await player.sees('Move 15', { without: 'Working it out' });
  });

  it('says that it is thinking, takes no move meanwhile, and can be cancelled', async () => {
    await player.given(four({ opponent: 'easy' }));
    await player.press('m');
    await player.ui.getByRole('combobox', { name: 'Level' }).selectOption('Perfect');
    await player.agreeIfAsked('now plays at Perfect');
    gate.shut();
    await place(2, 6).click();
    await gate.holdsWorker();
    await player.sees('The computer is thinking');
    await player.press('4');
    await player.sees('It is the computer’s turn');
    await player.press('x');
    await gate.losesWorker();
    await player.sees('The computer has stopped thinking');
    assert.equal(await position(player), '2');
  });
});
