import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { mochaArguments } from '../../../tools/journey-arguments';

const CLASSIC = 'test/page/classic.test.ts';
const SAVING = 'test/journeys/saving.test.ts';
const FILES = [CLASSIC, 'test/journeys/player.ts', SAVING];
const TIMEOUT = ['--timeout', '180000'];

describe('choosing journeys', () => {
  it('runs all when none is named', () => {
    assert.deepEqual(mochaArguments([], FILES, 1), [CLASSIC, SAVING, ...TIMEOUT]);
  });

  it('takes a name, a file or a path', () => {
    for (const word of ['saving', 'saving.test.ts', SAVING, '.\\test\\journeys\\saving.test.ts'])
      assert.deepEqual(mochaArguments([word], FILES, 1), [SAVING, ...TIMEOUT]);
  });

  it('takes a name in both layers, and a path in one', () => {
    const files = [SAVING, 'test/page/saving.test.ts'];
    assert.deepEqual(mochaArguments(['saving'], files, 1), [...files, ...TIMEOUT]);
    assert.deepEqual(mochaArguments([SAVING], files, 1), [SAVING, ...TIMEOUT]);
  });

  describe('of this project', () => {
    const files = ['test/journeys', 'test/page'].flatMap((folder) =>
      readdirSync(folder).map((file) => `${folder}/${file}`),
    );
    const paths = (...words) => mochaArguments(words, files, 1).slice(0, -TIMEOUT.length);

    it('splits them into core and long, and into page and editor', () => {
      for (const [one, other] of [
        ['core', 'long'],
        ['page', 'editor'],
      ]) {
        assert.deepEqual([...paths(one), ...paths(other)].sort(), paths().sort());
        assert.ok(paths(one).includes(CLASSIC));
      }
    });

    it('gives npm test one journey, and pages of all three games', () => {
      const quick = paths('quick');
      assert.deepEqual(
        quick.filter((path) => !path.startsWith('test/page/')),
        ['test/journeys/first-visit.test.ts'],
      );
      for (const name of ['classic', 'face-up', 'connect-four', 'battleship'])
        assert.ok(quick.includes(`test/page/${name}.test.ts`), name);
    });

    it('knows every name that has been released', () => {
      const released = `battleship classic connect-four effects everywhere islands keys looks mishaps panes
        records review saving side-bar storage`;
      for (const name of released.split(/\s+/)) assert.notDeepEqual(paths(name), []);
    });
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
