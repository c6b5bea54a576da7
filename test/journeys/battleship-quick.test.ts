// A quick game of Battleship with no touching, from the set-up page to the ending.
import assert from 'node:assert/strict';
import { usePlayer } from './player';

describe('Battleship: the quick game', () => {
  const player = usePlayer();

  it('keeps ships apart, refuses clear squares, and ends with aim and luck', async () => {
    await player.open('Play Battleship', 'Opponent');
    await player.ui.getByRole('radio', { name: 'A friend' }).click();
    await player.ui.getByRole('radio', { name: 'Quick' }).click();
    await player.ui.getByRole('checkbox', { name: 'No touching' }).click();
    await player.button('Start game').click();
    await player.button('show my fleet').click();
    await player.sees('Player 1, place your fleet');
    await player.type('a1\ne2\n');
    await player.sees('The Cruiser would touch the Battleship at D1');
    assert.equal((await player.labels('Your fleet')).length, 49);
    await player.button('Random').click();
    await player.button('Ready').click();
    await player.button('show my fleet').click();
    await player.sees('Player 2, place your fleet');
    await player.type('a1\na3\na5\na7\n8');

    const fire = async (seat: number, square: string) => {
      await player.button(`Player ${seat}: show my fleet`).click();
      await player.cell('Enemy waters', square).click();
    };
    // Player 2 fires at squares too far apart to sink a ship, so none of them is ever clear.
    const replies = 'A1 C1 E1 G1 A3 C3 E3 G3 A5 C5'.split(' ');
    for (const square of 'A7 B7 A5 B5 A3 B3 C3 A1 B1 C1'.split(' ')) {
      if (square === 'A5') {
        await fire(1, 'C6');
        await player.sees('C6 is clear, as no ship may touch a sunk one');
        await player.cell('Enemy waters', square).click();
      } else await fire(1, square);
      await fire(2, replies.shift());
    }
    await fire(1, 'D1');
    await player.sees('Player 1 wins');
    await player.press('r');
    await player.sees(/Player 1 missed 0 of 11 shots: .* good luck saved \d/);
  });
});
