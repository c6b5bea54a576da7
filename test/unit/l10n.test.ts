// The translations: complete, true to their placeholders, and with no effect on what is stored or shared.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENGLISH, sentences } from '../../src/engine/words';
import { extractMessages, manifestPath, readMessages } from '../../tools/l10n/messages';
import { ROOT } from '../../tools/paths';
import { MANGLINGS } from '../support/chats';
import { loadIn, pseudoLanguage, SHIPPED } from '../support/languages';
import { TestWindow } from '../support/window';

const MESSAGES = extractMessages();
const MANIFEST = readMessages('package.nls.json');

/** What a translation must keep: placeholders, links to commands, and the length of a list of names. */
const skeletonOf = (text: string, english: string) => [
  ...new Set(text.match(/\{\d+\}|\(command:.*?\)/g)?.sort()),
  /^\w+(, \w+){3,}$/.test(english) && new Set(text.split(', ')).size,
];

function faultsOf(translated, english) {
  return [...new Set([...Object.keys(english), ...Object.keys(translated)])].flatMap((key) => {
    if (!(key in english)) return `stale: ${key}`;
    if (!translated[key]) return `missing: ${key}`;
    const [ours, theirs] = [english, translated].map((each) => String(skeletonOf(each[key], english[key])));
    return ours === theirs ? [] : `differs: ${key}`;
  });
}

describe('translations', () => {
  for (const { tag, bundle } of SHIPPED)
    it(`of ${tag} are level with the English, as npm run l10n leaves them once filled in`, () => {
      assert.deepEqual(faultsOf(bundle, MESSAGES), []);
      assert.deepEqual(faultsOf(readMessages(manifestPath(tag)), MANIFEST), []);
    });

  it('would be found missing, stale or different', () => {
    assert.deepEqual(faultsOf({ a: '', b: '{1}', d: 'd' }, { a: 'a', b: '{0}', c: 'c' }), [
      'missing: a',
      'differs: b',
      'missing: c',
      'stale: d',
    ]);
  });

  it('never have to guess the article of a noun that is put in', () => {
    const spliced = Object.keys(MESSAGES).filter((key) => /\b(an?|the) \{\d\}(?!-)/i.test(key));
    // An offer's button is a label, and shows only the bare name.
    assert.deepEqual(spliced, ['Build a {0} ({1})']);
  });

  it('cover each key of the manifest, and no other', () => {
    const keys = readFileSync(join(ROOT, 'package.json'), 'utf8').match(/(?<="%).*?(?=%")/g);
    assert.deepEqual([...new Set(keys)].sort(), Object.keys(MANIFEST).sort());
  });
});

describe('a player in any language', () => {
  const languages = [ENGLISH, pseudoLanguage(MESSAGES), ...SHIPPED];
  const sources = new Map();
  const played = new Map();

  function windowIn(language) {
    let seed = 0;
    return new TestWindow({ ...sources.get(language), folder: 'folder', randomSeed: () => ++seed });
  }

  before(async () => {
    for (const language of languages) {
      const { App, HOSTED_GAMES } = loadIn(language, 'extension/app', 'extension/games');
      sources.set(language, { App, games: HOSTED_GAMES });
      const window = windowIn(language);
      await window.nearlyWin();
      await window.move('1');
      await window.start('battleship', { opponent: 'easy', fleet: 'quick' });
      await window.move('random 1', 'ready');
      await window.insist({ type: 'island', preset: 'star-fort', twist: 'plazas' });
      await window.build();
      await window.send({ type: 'daily', kind: 'island' });
      await window.build();
      await window.send('stopThinking');
      await window.send({ type: 'shareAs', text: 'Ann' });
      const [{ share }, { score }] = [window.screen.records, window.screen.view];
      await window.send('exportRecords');
      played.set(language, { share, score, file: window.file, stored: window.machine.files.texts });
    }
  });

  it('stores and exports the same as in English', () => {
    const english = played.get(ENGLISH);
    assert.match(english.file, /Red[^]*plazas/);
    for (const { file, stored } of played.values())
      assert.deepEqual([file, stored], [english.file, english.stored]);
  });

  it('shares a result that is read in every other, whatever a chat does to it', async () => {
    assert.equal(new Set([...played.values()].map(({ share }) => share)).size, languages.length);
    for (const reader of languages) {
      const { parseChat } = loadIn(reader, 'engine/simp-city/sharing/chat');
      for (const { share, score } of played.values())
        for (const mangle of Object.values(MANGLINGS)) {
          const { results } = parseChat(mangle(share)).value;
          assert.deepEqual(
            results.map((each) => [each.name, each.score]),
            [['Ann', score]],
            mangle(share),
          );
        }
    }
  });
});

describe('a sentence about a building or a ship', () => {
  const inLanguage = (tag, ...paths) =>
    loadIn(
      SHIPPED.find((each) => each.tag === tag),
      ...paths,
    );

  for (const [tag, expected] of [
    ['es', 'Un parque en B2 estropea la casa de A2, que ya solo puede valer 1, no 6.'],
    ['ja', 'B2の公園はA2の住宅を台なしにします。最高でも6点ではなく1点です。'],
  ])
    it(`gives each noun its article in ${tag}`, () => {
      const { describeCause, parseRows } = inLanguage(
        tag,
        'engine/simp-city/coach/reason',
        'engine/simp-city/city',
      );
      const city = parseRows(['... ... ...', 'HSE ... ...', '... ... ...']);
      const [better, worse] = [0, 4].map((square) => ({ building: 'PRK', square }));
      const cause = { kind: 'limits', subject: { building: 'HSE', square: 3 }, high: 6, low: 1, squares: [] };
      assert.equal(describeCause(city, better, worse, cause), expected);
    });

  it('starts with a capital, and keeps the other article small', () => {
    const { misfit, FLEETS } = inLanguage('es', 'engine/battleship/layout', 'engine/battleship/options');
    const rules = { sea: { width: 10, height: 10 }, fleet: FLEETS.standard, noTouching: false };
    const place = { first: 0, heading: 'across' };
    assert.equal(
      misfit(rules, [place, null, null, null, null], 2, place).message,
      'El crucero chocaría con el portaaviones en A1. Muévelo o gíralo.',
    );
  });

  it('follows another after a space, but for a full-width stop', () => {
    assert.equal(sentences('One.', false, '', 'Two.'), 'One. Two.');
    assert.equal(sentences('一つ。', '二つ。'), '一つ。二つ。');
  });
});
