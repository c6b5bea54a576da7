// Compiles Connect Four's solver from AssemblyScript to dist/solver.wasm.
const { mkdirSync, readdirSync, renameSync, statSync, writeFileSync } = require('node:fs');
const { dirname, join } = require('node:path');

const ROOT = join(__dirname, '..');
const SOURCES = 'src/engine/connect-four/solver/assembly';
const OUTPUT = join(ROOT, 'dist/solver.wasm');
const FLAGS = ['-O3', '--runtime', 'stub', '--noAssert', '--use', 'abort='];
/** In Binaryen's expressions: enough for every helper that the search calls. */
const LARGEST_INLINED = 400;

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isFresh() {
  const sources = readdirSync(join(ROOT, SOURCES)).map((name) => join(ROOT, SOURCES, name));
  return [__filename, ...sources].every((source) => changedAt(source) < changedAt(OUTPUT));
}

async function compile() {
  const { default: asc } = await import('assemblyscript/asc');
  const { default: binaryen } = await import('assemblyscript/binaryen');
  // AssemblyScript's own way, @inline on a function, is not TypeScript, so ESLint and Prettier refuse it.
  const inlineHelpers = {
    afterCompile(module) {
      binaryen.setAlwaysInlineMaxSize(LARGEST_INLINED);
      module.runPasses(['inlining']);
    },
  };
  let binary;
  const { error, stderr } = await asc.main(
    [`${SOURCES}/index.ts`, '--baseDir', ROOT, '--outFile', 'solver.wasm', ...FLAGS],
    { transforms: [inlineHelpers], writeFile: (_, contents) => void (binary = contents) },
  );
  if (error) throw new Error(`The solver did not compile: ${error.message}\n${stderr}`);
  return binary;
}

/** Builds the solver, unless it is newer than its sources. */
exports.buildSolver = async () => {
  if (isFresh()) return;
  const binary = await compile();
  // Renamed into place, so that an engine starting meanwhile never reads half a file.
  const draft = `${OUTPUT}.${process.pid}`;
  mkdirSync(dirname(OUTPUT), { recursive: true });
  writeFileSync(draft, binary);
  renameSync(draft, OUTPUT);
};
