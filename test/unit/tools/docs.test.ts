// The docs point only at what exists.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../../../tools/paths';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const pages = ['.', 'docs'].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);

/** The links and pictures of a page that stay in the repository. */
const linksIn = (page) =>
  [...read(page).matchAll(/\[([^\]\n]*)\]\(([^)#:\s]*)(?:#([^)\s]+))?\)/g)].map(([, text, file, anchor]) => ({
    page,
    text,
    anchor,
    path: file ? join(dirname(page), file) : page,
  }));

const anchorsIn = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

describe('the docs', () => {
  it('link only to files and headings that exist', () => {
    const isBroken = ({ path, anchor }) =>
      !existsSync(join(ROOT, path)) || (anchor && !anchorsIn(path).includes(anchor));
    assert.deepEqual(pages.flatMap(linksIn).filter(isBroken), []);
  });

  it('name each test case as its test does', () => {
    const cases = linksIn('docs/test-cases.md').filter(({ path }) => path.endsWith('.ts'));
    assert.ok(cases.length > 0);
    assert.deepEqual(
      cases.filter(({ path, text }) => !read(path).includes(text)),
      [],
    );
  });
});
