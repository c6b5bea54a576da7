// The rules that keep the stylesheets apart: see docs/page.md.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { transformSync } from 'esbuild';
import { ROOT } from '../../../tools/paths';

const FOLDER = join(ROOT, 'src', 'webview');
const read = (path) => readFileSync(join(FOLDER, path), 'utf8').replace(/\/\*.*?\*\//gs, '');
/** A module without its comments and types, neither of which can use a class. */
const codeOf = (path) =>
  transformSync(readFileSync(join(FOLDER, path), 'utf8'), {
    loader: path.endsWith('x') ? 'tsx' : 'ts',
    minifyWhitespace: true,
    legalComments: 'none',
  }).code;
const paths = readdirSync(FOLDER, { recursive: true });
const sheets = paths.filter((path) => path.endsWith('.css')).map((path) => ({ path, text: read(path) }));

/** Classes that say where or in what state something is, and are no thing's name. */
const isModifier = (name) => /^(is|has|pane|vscode)-/.test(name);

const selectorsOf = (text) =>
  [...text.matchAll(/([^{};]+)\{/g)].flatMap(([, list]) =>
    /^\s*@/.test(list) ? [] : list.split(/,(?![^(]*\))/),
  );
const classesOf = (selector) => [...selector.matchAll(/\.([a-z][\w-]*)/g)].map(([, name]) => name);

describe('the stylesheets', () => {
  it('give each name one owner, which alone may start a selector with it', () => {
    const owners = new Map();
    for (const { path, text } of sheets)
      for (const selector of selectorsOf(text)) {
        const name = classesOf(selector).find((each) => !isModifier(each));
        if (name && !selector.includes('&')) owners.set(name, new Set([...(owners.get(name) ?? []), path]));
      }
    assert.deepEqual(
      [...owners].filter(([, { size }]) => size > 1),
      [],
    );
  });

  it('style no state by itself', () => {
    const isBare = (selector) =>
      !selector.includes('&') &&
      classesOf(selector).every(isModifier) &&
      classesOf(selector).some((name) => /^is-/.test(name));
    assert.deepEqual(
      sheets.flatMap(({ path, text }) =>
        selectorsOf(text)
          .filter(isBare)
          .map((each) => `${path} ${each.trim()}`),
      ),
      [],
    );
  });

  it('style no class that the page never uses', () => {
    const code = paths
      .filter((path) => /\.tsx?$/.test(path))
      .map(codeOf)
      .join('\n');
    const names = new Set(sheets.flatMap(({ text }) => selectorsOf(text).flatMap(classesOf)));
    assert.deepEqual(
      [...names].filter(
        (name) => !isModifier(name) && !name.startsWith('icon-') && !new RegExp(`\\b${name}\\b`).test(code),
      ),
      [],
    );
  });

  it('take the sizes of text from the tokens, but for labels that scale with a board', () => {
    const boards = ['sea', 'rack', 'city', 'labels', 'city-effects', 'effects', 'annotations'];
    const strays = sheets
      .filter(({ path }) => !boards.includes(basename(path, '.css')))
      .flatMap(({ path, text }) =>
        [...text.matchAll(/font-size: ([^;]+);/g)]
          .filter(
            ([, size]) =>
              !/^(inherit|0|var\(--text-\w+\)|.*--(text-xs|cell|label|caption|line-height|heading)\b.*)$/s.test(
                size,
              ),
          )
          .map(([, size]) => `${path} ${size}`),
      );
    assert.deepEqual(strays, []);
  });

  it('take gaps and radii from the tokens, but for circles and art that scales with a square', () => {
    const base = read(join('shell', 'base.css'));
    const tokens = [...base.matchAll(/(--[\w-]*(?:gap|gutter|radius)[\w-]*):/g)].map(
      ([, name]) => `var(${name})`,
    );
    const isAllowed = (part) => tokens.includes(part) || /^(0|inherit)$|%|cqw/.test(part);
    const strays = sheets.flatMap(({ path, text }) =>
      [...text.matchAll(/\s(?:(?:row-|column-)?gap|border[a-z-]*-radius): ([^;]+);/g)]
        .filter(([, value]) => !value.split(/\s+(?![^(]*\))/).every(isAllowed))
        .map(([declaration]) => `${path} ${declaration.trim()}`),
    );
    assert.deepEqual(strays, []);
  });

  it('leave the sizes of panes to shell/layout.ts', () =>
    assert.deepEqual(
      sheets.filter(({ text }) => /@media[^{]*(width|height|aspect)/.test(text)).map(({ path }) => path),
      [],
    ));
});
