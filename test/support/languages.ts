// The source in other languages, beside the English that the other tests have loaded.
import { join } from 'node:path';
import type { Language } from '../../src/engine/words';
import { bundlePath, languageTags, readMessages } from '../../tools/l10n/messages';
import { ROOT } from '../../tools/paths';

const SOURCE = join(ROOT, 'src');

export const SHIPPED: Language[] = languageTags().map((tag) => ({
  tag,
  bundle: readMessages(bundlePath(tag)),
}));

const LOOKALIKES = 'åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ';
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A word with no plain letter, and about a third longer. */
const disguised = (word: string) =>
  [...(word + word.slice(0, Math.round(word.length / 3)).toLowerCase())]
    .map((letter) => LOOKALIKES[LETTERS.indexOf(letter)])
    .join('');

/** Its tag is Greek's, so that the words from `Intl` have no plain letter either. */
export const pseudoLanguage = (english: Record<string, string>): Language => ({
  tag: 'el',
  bundle: Object.fromEntries(
    Object.entries(english).map(([key, text]) => [key, text.replace(/[a-z]+/gi, disguised)]),
  ),
});

function takeFromCache() {
  const isOurs = (path: string) => path.startsWith(SOURCE) || path.includes(join('@vscode', 'l10n'));
  const taken = Object.entries(require.cache).filter(([path]) => isOurs(path));
  for (const [path] of taken) delete require.cache[path];
  return Object.fromEntries(taken);
}

/** The exports of these files under `src`, loaded afresh, as constants are translated when their modules load. */
export function loadIn(language: Language, ...paths: string[]) {
  const english = takeFromCache();
  const load = (path: string) => module.require(join(SOURCE, path));
  load('engine/words').setLanguage(language);
  const exported = Object.assign({}, ...paths.map(load));
  takeFromCache();
  Object.assign(require.cache, english);
  return exported;
}
