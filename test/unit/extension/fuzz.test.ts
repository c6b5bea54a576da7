// Every parser gets truncated, mutated, oversized and deeply nested input, and must refuse it clearly or accept it whole.
import assert from 'node:assert/strict';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { connectFour } from '../../../src/engine/connect-four/game';
import { parseSquare } from '../../../src/engine/grid';
import { advance, openRecord } from '../../../src/engine/match';
import { replay } from '../../../src/engine/replay';
import { formatCode, parseCode } from '../../../src/engine/simp-city/sharing/code';
import { parseName } from '../../../src/engine/simp-city/sharing/player-name';
import stored from '../../fixtures/stored-v1.json';
import format2 from '../../fixtures/stored-format-2.json';
import format3 from '../../fixtures/stored-format-3.json';
import format4 from '../../fixtures/stored-format-4.json';
import { runs } from '../../support/runs';
import { Machine, MemoryMemento } from '../../support/storage';
import { TestWindow } from '../../support/window';

const LONGEST_MESSAGE = 400;
const nested = (depth) =>
  Array.from({ length: depth }).reduce((inner, _, level) => (level % 2 ? [inner] : { inner }), 0);
const HUGE = [
  '4'.repeat(1_000_000),
  'SC1 '.repeat(2500),
  `a${'\u0301'.repeat(9000)}`,
  ' '.repeat(10_000),
  ','.repeat(1_000_000),
];

/** A valid text, cut short or with a piece replaced; or any text at all; or an enormous one. */
function textsLike(...samples) {
  const spliced = fc.tuple(
    fc.constantFrom(...samples),
    fc.nat(50),
    fc.nat(50),
    fc.string({
      unit: fc.oneof(fc.constantFrom(...'0147aAJ :-,'), fc.string({ unit: 'binary', maxLength: 1 })),
      maxLength: 3,
    }),
  );
  return fc.oneof(
    {
      weight: 20,
      arbitrary: spliced.map(
        ([text, at, length, piece]) =>
          text.slice(0, at % (text.length + 1)) +
          piece +
          text.slice((at % (text.length + 1)) + (length > 40 ? 99 : length % 2)),
      ),
    },
    { weight: 4, arbitrary: fc.string({ unit: 'binary' }) },
    { weight: 1, arbitrary: fc.constantFrom(...HUGE) },
  );
}

const paths = (value) => [
  [],
  ...(typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => paths(value[key]).map((path) => [key, ...path]))
    : []),
];

function replaced(value, [key, ...rest], change) {
  if (key === undefined) return change(value);
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: replaced(value[key], rest, change),
  });
}

/** A valid value with one part removed, cut short, nudged or replaced. */
function valuesLike(sample) {
  const changes = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }).map((other) => () => other),
    fc
      .constantFrom(
        undefined,
        -1,
        0.5,
        1e308,
        '',
        '__proto__',
        '2026-02-31',
        HUGE[0],
        nested(1000),
        Array(100_000).fill('4'),
      )
      .map((other) => () => other),
    fc
      .nat(20)
      .map((size) => (old) => (typeof old === 'number' ? size : (old?.slice?.(0, size) ?? nested(size)))),
  );
  return fc
    .tuple(fc.constantFrom(...paths(sample)), changes)
    .map(([path, change]) => replaced(sample, path, change));
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
const parseLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const formatLines = (lines) =>
  [lines]
    .flat()
    .map((line) => JSON.stringify(line))
    .join('\n');

/** A fixture with its files and its backup parsed, so that any part of them can be spoiled. */
function unfolded({ workspaceState, globalState: { backup, ...globalState }, files = {} }) {
  const lines = backup && parseLines(gunzipSync(Buffer.from(backup.packed, 'base64')).toString());
  return {
    workspaceState,
    globalState: { ...globalState, ...(backup && { backup: { ...backup, lines } }) },
    files: mapValues(files, parseLines),
  };
}

/** Format 1 kept the games of a window with no folder in `globalState`. */
function folded({ workspaceState, globalState, files }, hasFolder) {
  const { lines, ...backup } = globalState.backup ?? {};
  const packed = lines && { backup: { ...backup, packed: gzipSync(formatLines(lines)).toString('base64') } };
  const machine = new Machine(
    new MemoryMemento({ ...(!hasFolder && workspaceState), ...globalState, ...packed }),
  );
  machine.files.texts = new Map(Object.entries(mapValues(files, formatLines)));
  return { machine, workspace: new MemoryMemento({ ...workspaceState }) };
}

function assertClear(message) {
  assert.ok(message.length < LONGEST_MESSAGE && /[.…]$/.test(message), message.slice(0, 500));
}

function fuzz(inputs, parse, checkAccepted) {
  fc.assert(
    fc.property(inputs, (input) => {
      const result = parse(input);
      if (result.ok) checkAccepted(result.value, input);
      else assertClear(result.message);
    }),
    runs(400),
  );
}

const records = Object.entries(stored.workspaceState).flatMap(([key, record]) =>
  key.includes('.') ? [record] : [],
);
const assertReopens = ({ record, state }) =>
  assert.deepEqual(openRecord(JSON.parse(JSON.stringify(record))).value.state, state);

describe('fuzzing', function () {
  this.timeout(runs(60_000).numRuns);

  it('squares', () => {
    fuzz(
      textsLike('b2', ' 10 J '),
      (text) => parseSquare({ width: 10, height: 10 }, text),
      (square) => assert.ok(Number.isInteger(square) && square >= 0 && square < 100),
    );
  });

  it('game codes', () => {
    const code = formatCode({ rules: stored.workspaceState['running.simp-city'].options, seed: 9 });
    fuzz(textsLike(code, `Play this deal: ${code}\n`), parseCode, (coded) =>
      assert.deepEqual(parseCode(formatCode(coded)).value, coded),
    );
  });

  it('names', () =>
    fuzz(textsLike('Zoë <b>🦊', 'x'.repeat(20)), parseName, (name, text) =>
      assert.ok(text.includes(name) && name.length <= 400),
    ));

  it('positions', () => {
    const parse = (text) => {
      const moves = connectFour.parsePosition(text);
      return moves.ok ? replay(connectFour, connectFour.defaultOptions, null, moves.value) : moves;
    };
    fuzz(textsLike('4453', '444444', '1212121'), parse, ({ played, discs }) =>
      assert.equal(discs.filter((disc) => disc !== null).length, played.length),
    );
  });

  it('moves', () => {
    const texts = textsLike(
      'PRK a2',
      'HSE b2',
      '7',
      'fire j1',
      'place 1 b2:down',
      'lift 0',
      'random 12',
      'arrange A1:across,-,C3:down,-,-',
    );
    for (const record of records)
      fuzz(
        texts,
        (text) => advance(openRecord(record).value, text),
        ({ match }) => assertReopens(match),
      );
  });

  it('game records', () =>
    fuzz(fc.oneof(...records.map(valuesLike), fc.constant(nested(100_000))), openRecord, assertReopens));

  const formats = { 1: stored, 2: format2, 3: format3, 4: format4 };
  for (const [format, fixture] of Object.entries(formats))
    it(`everything that format ${format} stored, through every screen`, async () => {
      const { workspaceState, globalState, files } = unfolded(fixture);
      const all = { workspaceState, globalState, files };
      const spoiled = fc.oneof(
        ...Object.entries(all).flatMap(([part, values]) =>
          Object.entries(values).map(([key, value]) =>
            valuesLike(value).map((other) => ({ ...all, [part]: { ...values, [key]: other } })),
          ),
        ),
      );
      await fc.assert(
        fc.asyncProperty(spoiled, fc.boolean(), async (data, hasFolder) => {
          const { machine, workspace } = folded(data, hasFolder);
          const window = new TestWindow({ hasFolder, machine, workspace, folder: fixture.folder });
          await window.restart();
          for (const name of ['menu', 'scores', 'history', 'calendar', 'team']) await window.go(name);
          await window.go('setup', 'connect-four');
          for (const intent of ['exportRecords', 'load', 'resume', 'redo', 'daily'])
            await window.insist(intent);
          await window.build();
          assert.deepEqual(window.problems, []);
          assert.equal(window.screen.outcome.kind, 'score');
          window.errors.forEach(assertClear);
        }),
        runs(80),
      );
    });

  it('messages from the page', async () => {
    const intents = [
      { type: 'move', text: '4' },
      { type: 'start', game: 'connect-four', options: connectFour.defaultOptions, position: '4453' },
      { type: 'start', game: 'simp-city', options: stored.workspaceState['running.simp-city'].options },
      { type: 'go', to: { name: 'game', game: 'battleship' } },
      { type: 'answer', choice: 0 },
      { type: 'retry', moves: 1 },
      { type: 'setLevel', level: 'hard' },
    ];
    const window = new TestWindow();
    await window.start('connect-four');
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(
          ...intents.map((intent) => valuesLike({ type: 'intent', serial: 1, snapshotRevision: 0, intent })),
          fc.constant(nested(100_000)),
        ),
        async (message) => {
          const before = window.messages.length;
          await window.app.receive(
            message?.snapshotRevision === 0
              ? { ...message, snapshotRevision: window.snapshot.snapshotRevision }
              : message,
          );
          const [error, ...more] = window.errors.splice(0);
          if (error) assert.match(error, /^The page sent a message that was refused\. .{1,200}$/s);
          assert.deepEqual([more, window.messages.length > before], [[], !error]);
          for (const { text } of window.snapshot.notices) assertClear(text);
        },
      ),
      runs(600),
    );
  });
});
