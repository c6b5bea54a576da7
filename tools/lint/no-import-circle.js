// A lint rule: no file may import one that leads back to it, even for types alone.
const { readFileSync, statSync } = require('node:fs');
const { dirname, relative, resolve } = require('node:path');
const { preProcessFile } = require('typescript');

const ENDINGS = ['.ts', '.tsx', '/index.ts', '/index.tsx'];

const statOf = (path) => statSync(path, { throwIfNoEntry: false });

/** The project's own modules that a text imports or re-exports, each with where it is named. */
function importsIn(text, file) {
  return preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    if (!fileName.startsWith('.') || /\.(css|json|svg)$/.test(fileName)) return [];
    const target = ENDINGS.map((ending) => resolve(dirname(file), fileName + ending)).find(statOf);
    return target ? [{ target, pos }] : [];
  });
}

const cache = new Map();

/** Kept until the file changes, as an editor's linter outlives many edits. */
function targetsOf(file) {
  const changedAt = statOf(file)?.mtimeMs;
  if (changedAt === undefined) return [];
  if (cache.get(file)?.changedAt !== changedAt) {
    const targets = importsIn(readFileSync(file, 'utf8'), file).map(({ target }) => target);
    cache.set(file, { changedAt, targets });
  }
  return cache.get(file).targets;
}

/** The shortest chain of imports from one file to another. It adds to `chains`, and skips the files in it. */
function chainBetween(start, end, chains) {
  const queue = chains.has(start) ? [] : [start];
  chains.set(start, [start]);
  for (const file of queue) {
    if (file === end) return chains.get(file);
    for (const target of targetsOf(file).filter((each) => !chains.has(each))) {
      chains.set(target, [...chains.get(file), target]);
      queue.push(target);
    }
  }
}

module.exports = {
  meta: { type: 'problem', messages: { circle: 'This import closes a circle: {{chain}}.' }, schema: [] },
  create: (context) => ({
    Program() {
      const { filename, sourceCode, cwd } = context;
      // Files that one import has shown not to lead back need no second visit.
      let chains = new Map();
      for (const { target, pos } of importsIn(sourceCode.text, filename)) {
        const chain = chainBetween(target, filename, chains);
        if (!chain) continue;
        chains = new Map();
        context.report({
          loc: sourceCode.getLocFromIndex(pos),
          messageId: 'circle',
          data: { chain: [filename, ...chain].map((file) => relative(cwd, file)).join(' → ') },
        });
      }
    },
  }),
};
