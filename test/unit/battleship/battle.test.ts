// Firing, sinking and winning, and what each seat is told and shown.
import assert from 'node:assert/strict';
import { battleship } from '../../../src/engine/battleship/game';
import { playText, replay } from '../../../src/engine/replay';
import { unwrap } from '../../../src/engine/result';
import { after, battleMoves, IN_COLUMNS, IN_ROWS, nameOf, SCATTERED, square, WON_GAME } from './fixtures';

function refusalOf(moves: string[], text: string): string | undefined {
  const step = playText(battleship, after(...moves), text);
  return step.ok ? undefined : step.code;
}

function lastAnnouncement(moves: string[]): string {
  const before = after(...moves.slice(0, -1));
  const { move, state } = unwrap(playText(battleship, before, moves[moves.length - 1]));
  return battleship.announce(before, move, state);
}

describe('Battleship: firing', () => {
  it('starts with seat 0 and passes the turn after a hit or a miss', () => {
    const seats = ['', 'J1', 'A9'].map((shots) => battleship.seatToMove(after(...battleMoves(shots))));
    assert.deepEqual(seats, [0, 1, 1]);
  });

  it('refuses a second shot at a square, but lets the other player fire there', () => {
    assert.equal(refusalOf([...battleMoves('C7'), 'fire D7'], 'fire c7'), 'repeated');
    assert.equal(refusalOf(battleMoves('C7'), 'fire C7'), undefined);
  });

  it('refuses a shot off the grid, moving a ship in battle, and a shot after the end', () => {
    assert.equal(refusalOf(battleMoves(''), 'fire A11'), 'off-board');
    assert.equal(refusalOf(battleMoves(''), 'lift 0'), 'in-battle');
    assert.equal(refusalOf(WON_GAME, 'fire A9'), 'game-over');
  });

  it('lists the unfired squares as the legal moves', () => {
    const state = after(...battleMoves('A10'), 'fire B2');
    const moves = battleship.legalMoves(state).map((move) => battleship.formatMove(state, move));
    assert.equal(moves.length, 99);
    assert.ok(moves.includes('fire A1') && !moves.includes('fire A10'));
  });

  it('sinks a ship on its last square only, whatever it touches', () => {
    assert.equal(battleship.summary(after(...battleMoves('G1 H1 H2'))).status, 'Ships afloat 5 – 5');
    assert.equal(battleship.summary(after(...battleMoves('G1 H1 H2 G2'))).status, 'Ships afloat 5 – 4');
  });

  it('is won by sinking the last ship', () => {
    assert.equal(battleship.outcome(after(...WON_GAME.slice(0, -1))), undefined);
    assert.deepEqual(battleship.outcome(after(...WON_GAME)), { kind: 'win', winner: 0 });
    assert.deepEqual(battleship.legalMoves(after(...WON_GAME)), []);
  });
});

describe('Battleship: announcements', () => {
  const announcements: [moves: string[], words: string][] = [
    [['place 0 A1:down'], '1 of 5 ships placed.'],
    [battleMoves(''), 'The battle begins.'],
    [battleMoves('A10'), 'Player 1 fired at A10: miss.'],
    [battleMoves('G1'), 'Player 1 fired at G1: hit.'],
    [battleMoves('G1 G2'), 'Player 1 fired at G2: hit. Player 2’s Destroyer sank.'],
    [WON_GAME, 'Player 1 fired at F1: hit. Player 2’s Submarine sank. Player 1 won.'],
  ];
  for (const [moves, words] of announcements)
    it(`says "${words}"`, () => assert.equal(lastAnnouncement(moves), words));

  it('speaks to the player in a game against the computer', () => {
    const moves = [`arrange ${IN_ROWS}`, 'ready', 'fire A9'];
    const before = unwrap(replay(battleship, { opponent: 'easy', fleet: 'standard' }, IN_COLUMNS, moves));
    const { move, state } = unwrap(playText(battleship, before, 'fire A5'));
    assert.equal(
      battleship.announce(before, move, state),
      'The computer fired at A5: hit. Your Submarine sank.',
    );
  });
});

describe('Battleship: the view', () => {
  const shots = 'J1 A10 F1';
  const shownSquares = (moves: string[], seat: 0 | undefined): string[][] =>
    battleship
      .view(after(...moves), seat)
      .sides.map(({ ships }) => ships.flatMap(({ squares }) => squares.map(nameOf)));

  it('shows a seat its own ships, and of the enemy’s only those sunk', () => {
    const [own, enemy] = shownSquares(battleMoves(shots), 0);
    assert.equal(own.length, 15);
    assert.deepEqual(enemy, ['F1']);
  });

  it('shows an onlooker no ship afloat', () => {
    assert.deepEqual(shownSquares(battleMoves(shots), undefined), [[], ['F1']]);
    assert.deepEqual(battleship.view(after('random 3'), undefined), battleship.view(after(), undefined));
  });

  it('shows the shots in order, with their results', () => {
    assert.deepEqual(battleship.view(after(...battleMoves('J1 A10')), 0).sides[1].shots, [
      { square: square('J1'), isHit: true },
      { square: square('A10'), isHit: false },
    ]);
  });

  it('is the same for two enemy fleets that gave the same results', () => {
    const [one, other] = [IN_COLUMNS, SCATTERED].map((layout) => after(...battleMoves(shots, layout)));
    assert.deepEqual(battleship.view(one, 0), battleship.view(other, 0));
  });

  it('reveals both fleets at the end', () => {
    assert.equal(shownSquares(WON_GAME, undefined).flat().length, 30);
  });
});
