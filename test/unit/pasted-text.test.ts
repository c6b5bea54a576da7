// Text as people paste it gives the same result as clean text.
import assert from 'node:assert/strict';
import { parsePosition } from '../../src/engine/connect-four/rules';
import { parseSquare } from '../../src/engine/grid';
import { parseName } from '../../src/engine/simp-city/sharing/player-name';

const SIZE = { width: 4, height: 4 };

describe('pasted text', () => {
  for (const text of [
    'https://connect4.gamesolver.org/?pos=4453',
    '<https://connect4.gamesolver.org/en/?pos=4453&x=1>',
    'Position 4453',
    'Columns played: 4453',
    '4-4-5-3',
    '[4,4,5,3]',
    '4453\u200B',
  ]) {
    it(`finds the position in ${JSON.stringify(text)}`, () =>
      assert.deepEqual(parsePosition(text), { ok: true, value: ['4', '4', '5', '3'] }));
  }

  it('refuses prose and too many moves as a position, in a player’s words', () => {
    assert.match(
      parsePosition('Have a look at this game. '.repeat(15)).message,
      /is not a position\. Type the/,
    );
    assert.match(parsePosition('1234567'.repeat(40)).message, /280 moves, and the board has room for 42/);
  });

  it('reads a square past invisible characters, and says when a letter only looks Latin', () => {
    for (const text of ['b2\u200B', '\uFEFFb\u20602', 'ｂ２']) assert.equal(parseSquare(SIZE, text).value, 5);
    assert.match(parseSquare(SIZE, '\u04301').message, /a letter from another alphabet/);
  });

  it('takes a name without the blanks around it, and refuses one that is all blank', () => {
    const twenty = 'Ada Lovelace of Kent';
    for (const text of [`${twenty} `, `\u200B ${twenty}\u3164`]) assert.equal(parseName(text).value, twenty);
    assert.equal(parseName('❤️').value, '❤️');
    for (const text of ['', ' ', '\u3164', '\u2800\u2800', '\u200B'])
      assert.equal(parseName(text).code, 'empty');
  });
});
