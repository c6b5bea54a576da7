// Lint rules, including the directions in which the layers may import each other.
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import noImportCircle from './tools/lint/no-import-circle.js';

const forbidImports = (...patterns) => ({
  '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
});
const GAME_FOLDERS = ['simp-city', 'connect-four', 'battleship'];
const GAME_LISTS = ['src/*/games.ts', 'src/engine/computer-players.ts', 'src/extension/protocol.ts'];
// Earlier formats had Simp City's records built in.
const EARLIER_FORMATS = 'src/extension/storage/legacy/**';
const anyGame = {
  regex: `/(${GAME_FOLDERS.join('|')})(/|$)`,
  message: 'Shared code names no game. Reach it through the list of games, and a hook.',
};
const engineLimit = {
  group: ['vscode', 'node:*', 'preact', '**/extension/**', '**/webview/**', '**/tools/**'],
  message: 'The engine is pure: it depends on no other layer or platform.',
};
const hostLimit = {
  group: ['**/webview/**', '**/tools/**'],
  message: 'The host reaches the webview by messages only.',
};
const editorApi = {
  group: ['vscode', 'node:*'],
  message: 'Only vscode/ knows the editor. Use the Platform interface.',
};
const viewLimit = {
  group: ['**/handlers', '**/handlers/**'],
  message: 'A view only reads: it imports no handler.',
};
const toolkit = { group: ['@vscode/webview-ui-toolkit'], message: 'Only toolkit.tsx imports the toolkit.' };
const webviewLimits = [
  { group: ['vscode', 'node:*', '**/tools/**'], message: 'The webview is a web page.' },
  {
    // Words, the names of squares, players and colours, and the text of moves are the only code that it shares with the engine.
    group: [
      '**/engine/**',
      '**/extension/**',
      '!**/engine/grid',
      '!**/engine/words',
      '!**/engine/opponent',
      '!**/engine/connect-four',
      '**/engine/connect-four/*',
      '!**/engine/connect-four/colour-names',
      '!**/engine/battleship',
      '**/engine/battleship/*',
      '!**/engine/battleship/actions',
    ],
    allowTypeImports: true,
    allowImportNamePattern: '^format',
    message: 'The webview knows no rules: it may import their types and formatters only.',
  },
];

export default defineConfig(
  { ignores: ['dist', 'out', '.vscode-test'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: globals.node },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  { files: ['test/page/harness/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['{src,tools}/**/*.{ts,tsx}'],
    ignores: ['**/assembly/**'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    plugins: { local: { rules: { 'no-import-circle': noImportCircle } } },
    rules: { 'local/no-import-circle': 'error' },
  },
  {
    files: ['src/engine/**'],
    rules: {
      ...forbidImports(engineLimit),
      'no-restricted-globals': ['error', { name: 'Date', message: 'The engine has no clock.' }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use a seeded Random.' },
      ],
    },
  },
  { files: ['src/extension/**'], rules: forbidImports(hostLimit, editorApi) },
  { files: ['src/extension/view/**'], rules: forbidImports(hostLimit, editorApi, viewLimit) },
  { files: ['src/extension/vscode/**'], rules: forbidImports(hostLimit) },
  { files: ['src/webview/**'], rules: forbidImports(...webviewLimits, toolkit) },
  {
    files: ['src/webview/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXText[value=/[A-Za-z]/]', message: 'Words go through t``, to be translated.' },
      ],
    },
  },
  { files: ['src/webview/**/toolkit.tsx'], rules: forbidImports(...webviewLimits) },
  {
    // The core rule, so that it adds to those above and does not replace them.
    files: ['src/**'],
    ignores: [`src/*/{${GAME_FOLDERS}}/**`, ...GAME_LISTS, EARLIER_FORMATS],
    rules: { 'no-restricted-imports': ['error', { patterns: [anyGame] }] },
  },
);
