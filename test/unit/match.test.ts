import assert from 'node:assert/strict';
import fc from 'fast-check';
import { GAMES } from '../../src/engine/games';
import { advance, canUndo, isOver, openRecord, redo, undo } from '../../src/engine/match';
import { pick, seededRandom } from '../../src/engine/random';
import { runs } from '../support/runs';

function open(game, seed, options = game.defaultOptions, moves = []) {
  return openRecord({
    id: 'a',
    game: game.id,
    options,
    origin: { kind: 'fresh' },
    setup: game.deal(options, seed),
    moves,
    undone: [],
  }).value;
}

describe('a match', () => {
  for (const game of GAMES) {
    it(`of ${game.title} is its record replayed, at every move, and leaves earlier states alone`, () => {
      fc.assert(
        fc.property(fc.nat(), (seed) => {
          const random = seededRandom(seed);
          let match = open(game, seed);
          while (!isOver(match)) {
            const before = structuredClone(match.state);
            const next = advance(
              match,
              game.formatMove(match.state, pick(game.legalMoves(match.state), random)),
            ).value.match;
            assert.deepEqual(match.state, before);
            assert.deepEqual(openRecord(JSON.parse(JSON.stringify(next.record))).value.state, next.state);
            assert.equal(canUndo(next), undo(next).ok);
            if (canUndo(next)) assert.deepEqual(redo(undo(next).value).value, next);
            match = next;
          }
          assert.deepEqual(game.legalMoves(match.state), []);
          assert.equal(advance(match, match.record.moves[0]).code, 'game-over');
        }),
        runs(3),
      );
    });
  }

  const [, connectFour, battleship] = GAMES;
  const versus = (changes, moves) =>
    open(connectFour, 0, { ...connectFour.defaultOptions, ...changes }, [...moves]);

  it('undoes one move between friends, and back to the player’s turn against the computer', () => {
    assert.deepEqual(undo(versus({ opponent: 'friend' }, '4453')).value.record.moves, [...'445']);
    assert.deepEqual(undo(versus({}, '4453')).value.record.moves, [...'44']);
    assert.deepEqual(undo(versus({}, '445')).value.record.moves, [...'44']);
    assert.equal(undo(versus({ starter: 1 }, '4')).code, 'nothing-to-undo');
  });

  it('forgets what was undone once another move is played', () => {
    assert.equal(redo(advance(undo(versus({}, '44')).value, '1').value.match).code, 'nothing-to-redo');
  });

  it('has no undo where there are secrets, and keeps only the latest arrangement', () => {
    const match = ['random 1', 'random 2', 'lift 0', 'clear'].reduce(
      (last, text) => advance(last, text).value.match,
      open(battleship, 1),
    );
    assert.deepEqual(match.record.moves, ['arrange -,-,-,-,-']);
    assert.equal(undo(match).code, 'no-undo');
  });
});
