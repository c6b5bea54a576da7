import assert from 'node:assert/strict';
import { mochaArguments } from '../../../tools/journey-arguments';

const FILES = ['classic.test.ts', 'player.ts', 'saving.test.ts'];
const CLASSIC = 'test/journeys/classic.test.ts';
const SAVING = 'test/journeys/saving.test.ts';
const TIMEOUT = ['--timeout', '180000'];

describe('choosing journeys', () => {
  it('runs all when none is named', () => {
    assert.deepEqual(mochaArguments([], FILES), [CLASSIC, SAVING, ...TIMEOUT]);
  });

  it('takes a name, a file or a path', () => {
    for (const word of ['saving', 'saving.test.ts', SAVING, '.\\test\\journeys\\saving.test.ts'])
      assert.deepEqual(mochaArguments([word], FILES), [SAVING, ...TIMEOUT]);
  });

  it('leaves options and their values to Mocha', () => {
    const options = ['--grep', 'saving'];
    assert.deepEqual(mochaArguments(options, FILES), [CLASSIC, SAVING, ...TIMEOUT, ...options]);
    assert.deepEqual(mochaArguments(['classic', ...options], FILES), [CLASSIC, ...TIMEOUT, ...options]);
  });

  it('refuses an unknown name, and lists the known', () => {
    assert.throws(
      () => mochaArguments(['player'], FILES),
      /no journey "player". There are: classic, saving\./,
    );
  });
});
