// Battleship: placing a fleet, a battle with the computer, and one between two people.
import assert from 'node:assert/strict';
import { eventually } from '../support/eventually';
import { finishBattle, setUp, squaresOf, squaresWith, takeSeat } from '../support/moves';
import { battleship, friendsAtWar, RANDOM_FLEET, ships, shots, TAKE_SEAT } from './harness/games';
import { usePage } from './harness/player';

const [OWN, ENEMY] = ['Your fleet', 'Enemy waters'];

describe('Battleship', () => {
  const player = usePage();
  const lies = (ship, squares) =>
    eventually(async () =>
      assert.equal((await squaresWith(player, OWN, new RegExp(`^\\w+, ${ship}`))).join(' '), squares),
    );
  const shipSquares = () => squaresWith(player, OWN, /^\w+, (?!open water)/);
  const inBattle = () => player.given(battleship({ opponent: 'best' }), ...RANDOM_FLEET);

  async function placeTwoShips() {
    await player.given(battleship(), ...ships('B2'));
    await player.type('rh3\n');
    await lies('Battleship', 'H3 H4 H5 H6');
  }

  async function showsNoShip(owner) {
    await player.sees(`${owner}’s turn`);
    assert.equal(await player.ui.locator('.ships > *').count(), 0);
  }

  it('places ships by click, by typing and by dragging from the list', async () => {
    await setUp(player, 'Battleship', 'Best');
    await player.cell(OWN, 'B2').click();
    await lies('Aircraft carrier', 'B2 C2 D2 E2 F2');
    await player.type('rh3\n');
    await lies('Battleship', 'H3 H4 H5 H6');
    await player.button('Destroyer').dragTo(player.cell(OWN, 'B8'));
    await lies('Destroyer', 'B8 B9');
  });

  it('shows a misfit, and refuses overlap, overhang and an unfinished fleet', async () => {
    await placeTwoShips();
    await player.given({ type: 'move', text: 'place 3 B8:down' });
    await player.cell(OWN, 'C1').hover();
    await player.sees('Placing the Cruiser, down. It does not fit here.');
    await player.isAccessible();
    await player.shot('battleship-placing');
    await player.cell(OWN, 'C1').click();
    await player.sees('The Cruiser would overlap the Aircraft carrier at C2');
    await player.cell(OWN, 'E9').click();
    await player.sees('The Cruiser would hang over the bottom edge');
    await player.press('8');
    await player.sees('Some ships are not placed: Cruiser and Submarine');
  });

  it('picks a ship up again, by dragging, clicking or the keyboard', async () => {
    await placeTwoShips();
    await player.cell(OWN, 'D2').dragTo(player.cell(OWN, 'D4'));
    await lies('Aircraft carrier', 'B4 C4 D4 E4 F4');
    await player.cell(OWN, 'H3').click();
    await player.cell(OWN, 'J1').click();
    await lies('Battleship', 'J1 J2 J3 J4');
    await player.press('Enter', 'ArrowLeft', 'ArrowDown', 'Enter');
    await lies('Battleship', 'I2 I3 I4 I5');
  });

  it('keeps a half-placed fleet over a reload, and has Clear and Random', async () => {
    await placeTwoShips();
    const before = await shipSquares();
    await player.reload();
    await eventually(async () => assert.deepEqual(await shipSquares(), before));
    await player.button('Clear').click();
    await eventually(async () => assert.equal((await shipSquares()).length, 0));
    await player.button('Random').click();
    await eventually(async () => assert.equal((await shipSquares()).length, 15));
  });

  it('fires by typing, clicking and arrows, and refuses a square twice', async () => {
    await player.given(battleship({ opponent: 'best' }));
    await player.type('68j10\n');
    await player.sees(/You fired at J10: (hit|miss)\..* The computer fired at/);
    await player.cell(ENEMY, 'A1').click();
    await player.sees(/Turn 3.*The computer fired at/);
    await player.press('ArrowDown', 'Enter');
    await player.sees(/You fired at A2.* The computer fired at/);
    await player.press('Enter');
    await player.sees('You have already fired at A2');
    await player.type('k10\n');
    await player.sees('“K10” is off the board');
    assert.deepEqual(await squaresWith(player, ENEMY, /latest shot/), ['A2']);
    assert.equal((await squaresWith(player, OWN, /hit|miss/)).length, 3);
    assert.match(player.host.status.game.status, /Ships afloat [345] – [345]/);
  });

  it('plays a whole game against Best, and reveals both fleets, the shots, aim and luck', async () => {
    await inBattle();
    await finishBattle(player, 10);
    await player.sees(
      /(You win|The computer wins) Against Best: (1 won, 0|0 won, 1) lost.*You \d+ \d+ \d+% Computer \d+ \d+ \d+%/,
    );
    assert.equal((await squaresWith(player, ENEMY, /^\w+, [A-Z]/)).length, 15);
    await player.isAccessible();
    await player.type('n6');
    await player.sees('All ships are placed');
  });

  it('shows a heat map on T, whose best square Enter fires at', async () => {
    await inBattle();
    await player.press('t');
    await player.answer('Make this a practice game?', 'y');
    for (let turn = 0; turn < 14; turn++) {
      const [, square] = /Fire at (\w+):/.exec(await player.sees(/Fire at \w+: about \d+% to hit/));
      await player.press('Enter');
      await player.sees(new RegExp(`You fired at ${square}:.* The computer fired at`));
      await player.press('t');
    }
    await player.sees('to hit');
    assert.equal((await squaresWith(player, ENEMY, /% to hit/)).length, 86);
    await player.isAccessible();
    await player.shot('battleship');
  });

  it('hands over between two people, also after a reload, with no ship on show', async () => {
    await setUp(player, 'Battleship', 'A friend', 'Tabletop');
    await takeSeat(player, 1);
    await player.type('a1\na2\na3\na4\na5\n8');
    await showsNoShip('Player 2');
    await player.takesALook();
    await player.isAccessible();
    await player.shot('battleship-hand-over');
    await takeSeat(player, 2);
    await player.type('f6\nf7\nf8\nf9\nf10\n8');
    await takeSeat(player, 1);
    await player.sees('Player 1, turn 1');
    await lies('Aircraft carrier', 'A1 B1 C1 D1 E1');
    await player.reload();
    await showsNoShip('Player 1');
  });

  it('plays a whole game between two people, announcing and striking off each sinking', async () => {
    const fire = async (...squares) => {
      for (const square of squares) {
        await player.given(TAKE_SEAT);
        await player.takesALook();
        await player.type(`${square}\n`);
        await player.sees(`fired at ${square.toUpperCase()}:`);
      }
    };
    await player.given(...friendsAtWar({ fleet: 'tabletop' }));
    await fire('f10', 'j1', 'g10');
    await player.sees('Player 1 fired at G10: hit. Player 2’s Destroyer sank.');
    await fire('j2');
    const targets = 'f6 g6 h6 i6 j6 f7 g7 h7 i7 f8 g8 h8 f9 g9'.split(' ');
    await fire(...targets.flatMap((target, turn) => [target, squaresOf(9, 2)[turn]]), 'h9');
    assert.equal(await player.ui.locator('.fleet-list').first().locator('.is-sunk').count(), 5);
    await player.sees(/Player 1 wins.*Player 1 17 17 \d+%.*Player 2 16 9 \d+%/);
    await player.isAccessible();
    await player.shot('battleship-end');
  });

  it('plays the quick game: keeps ships apart, refuses clear squares, and ends with aim and luck', async () => {
    const sitDown = async (seat: number) => {
      await player.takesALook();
      await player.button(`Player ${seat}: show my fleet`).click();
      await player.takesALook();
    };
    const fire = async (seat: number, square: string) => {
      await sitDown(seat);
      await player.cell(ENEMY, square).click();
    };
    await player.open('Play Battleship', 'Opponent');
    await player.ui.getByRole('radio', { name: 'A friend' }).click();
    await player.ui.getByRole('radio', { name: 'Quick' }).click();
    await player.ui.getByRole('checkbox', { name: 'No touching' }).click();
    await player.button('Start game').click();
    await sitDown(1);
    await player.sees('Player 1, place your fleet');
    await player.type('a1\ne2\n');
    await player.sees('The Cruiser would touch the Battleship at D1');
    assert.equal((await player.labels(OWN)).length, 49);
    await player.button('Random').click();
    await player.button('Ready').click();
    await sitDown(2);
    await player.sees('Player 2, place your fleet');
    await player.type('a1\na3\na5\na7\n8');

    // Player 2 fires at squares too far apart to sink a ship, so none of them is ever clear.
    const replies = 'A1 C1 E1 G1 A3 C3 E3 G3 A5 C5'.split(' ');
    for (const square of 'A7 B7 A5 B5 A3 B3 C3 A1 B1 C1'.split(' ')) {
      if (square === 'A5') {
        await fire(1, 'C6');
        await player.sees('C6 is clear, as no ship may touch a sunk one');
        await player.cell(ENEMY, square).click();
      } else await fire(1, square);
      await fire(2, replies.shift());
    }
    await fire(1, 'D1');
    await player.sees('Player 1 wins');
    await player.press('r');
    await player.sees(/Player 1: 0 of 11 missed, .* Good luck saved \d/);
  });

  it('ends on the loser’s fleet, by name, when Player 2 wins', async () => {
    const targets = 'A1 B1 C1 D1 E1 A2 B2 C2 D2 A3 B3 C3 A4 B4 C4 A5 B5'.split(' ');
    const turns = targets.flatMap((target, turn) => [squaresOf(9, 2)[turn], target]);
    await player.given(...friendsAtWar({ fleet: 'tabletop' }), ...shots(turns));
    await player.sees('Player 2 wins');
    const board = player.ui.locator('.board-frame');
    await player.reads(board.locator('.sea-caption'), /^Player 1’s fleet$/);
    assert.equal(await board.getByRole('grid', { name: 'Player 1’s fleet' }).count(), 1);
    assert.equal(await board.locator('.ships .is-sunk').count(), 5);
  });
});
