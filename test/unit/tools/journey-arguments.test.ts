import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { mochaArguments } from '../../../tools/journey-arguments';

const FILES = ['classic.test.ts', 'player.ts', 'saving.test.ts'];
const CLASSIC = 'test/journeys/classic.test.ts';
const SAVING = 'test/journeys/saving.test.ts';
const TIMEOUT = ['--timeout', '180000'];

describe('choosing journeys', () => {
  it('runs all when none is named', () => {
    assert.deepEqual(mochaArguments([], FILES, 1), [CLASSIC, SAVING, ...TIMEOUT]);
  });

  it('takes a name, a file or a path', () => {
    for (const word of ['saving', 'saving.test.ts', SAVING, '.\\test\\journeys\\saving.test.ts'])
      assert.deepEqual(mochaArguments([word], FILES, 1), [SAVING, ...TIMEOUT]);
  });

  it('splits the journeys into the groups core and long', () => {
    const files = readdirSync('test/journeys');
    const paths = (...words) => mochaArguments(words, files, 1).slice(0, -TIMEOUT.length);
    assert.deepEqual([...paths('core'), ...paths('long')].sort(), paths().sort());
    assert.ok(paths('core').includes(CLASSIC));
  });

  it('leaves options and their values to Mocha', () => {
    const options = ['--grep', 'saving'];
    assert.deepEqual(mochaArguments(options, FILES, 1), [CLASSIC, SAVING, ...TIMEOUT, ...options]);
    assert.deepEqual(mochaArguments(['classic', ...options], FILES, 1), [CLASSIC, ...TIMEOUT, ...options]);
  });

  it('runs files side by side, unless there is only one or Mocha has options', () => {
    assert.deepEqual(mochaArguments([], FILES, 2).slice(-3), ['--parallel', '--jobs', '2']);
    assert.deepEqual(mochaArguments(['saving'], FILES, 2), [SAVING, ...TIMEOUT]);
    assert.deepEqual(mochaArguments(['-g', 'undo'], FILES, 2), [CLASSIC, SAVING, ...TIMEOUT, '-g', 'undo']);
  });

  it('refuses an unknown name, and lists the known', () => {
    assert.throws(
      () => mochaArguments(['player'], FILES, 1),
      /no journey "player". There are: classic, saving\./,
    );
  });
});
