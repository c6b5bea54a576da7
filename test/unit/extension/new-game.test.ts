// A game that no shared code has heard of gets saves, undo and a place in the log.
import assert from 'node:assert/strict';
import * as v from 'valibot';
import { ok, refuse } from '../../../src/engine/result';
import { openResult } from '../../../src/extension/storage/log/results';
import { TestWindow } from '../../support/window';

/** Pick three digits, and score their sum. */
const sums = {
  id: 'sums',
  title: 'Sums',
  optionsSchema: v.object({}),
  setupSchema: v.null(),
  defaultOptions: {},
  levels: [],
  hasSecrets: false,
  mostMoves: 3,
  deal: () => null,
  start: () => ok([]),
  seatToMove: () => 0,
  legalMoves: (digits) => (digits.length < 3 ? [1, 2, 3] : []),
  parseMove: (_, text) => (/^[1-3]$/.test(text) ? ok(Number(text)) : refuse('unreadable', 'Pick 1, 2 or 3.')),
  formatMove: (_, digit) => String(digit),
  play: (digits, digit) => ok([...digits, digit]),
  outcome: (digits) =>
    digits.length === 3 ? { kind: 'score', score: digits[0] + digits[1] + digits[2] } : undefined,
  view: (digits) => digits,
  announce: (_, digit) => `Picked ${digit}.`,
  summary: (digits) => ({ status: digits.join('+'), progress: `pick ${digits.length + 1}`, details: [] }),
  guide: () => null,
};

describe('a game that exists only in this test', () => {
  it('is saved, loaded, undone and logged', async () => {
    const window = new TestWindow({ games: [{ game: sums }] });
    await window.start('sums');
    await window.move('1', '2');
    await window.send('save');
    await window.send('exit');
    await window.restart();
    await window.send('load');
    assert.deepEqual([window.said, window.status.game.status], ['Game loaded: Sums, pick 3.', '1+2']);
    await window.move('3');

    await window.send('rematch');
    await window.move('1');
    await window.insist('undo');
    await window.move('3', '3', '3');

    const results = window.machine.files.entries('result');
    assert.deepEqual(
      results.map((result) => [
        openResult(result, [sums]).value.state,
        result.outcome.score,
        result.practice,
      ]),
      [
        [[1, 2, 3], 6, null],
        [[3, 3, 3], 9, 'undo'],
      ],
    );
    assert.deepEqual([window.errors, window.problems], [[], []]);
  });

  it('is refused a move beyond the most that it states, which could not be read back', async () => {
    const window = new TestWindow({ games: [{ game: { ...sums, mostMoves: 2 } }] });
    await window.start('sums');
    await window.move('1', '2', '3');
    assert.equal(window.said, 'A game of Sums cannot have more than 2 moves.');
    await window.restart();
    assert.deepEqual(window.screen.view, [1, 2]);
  });
});
