// The page as VS Code would serve it: the built bundle under the same policy, with a theme and the webview API.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { ENGLISH, type Language } from '../../../src/engine/words';
import { ROOT } from '../../../tools/paths';
import themes from '../../fixtures/themes.json';

export type Theme = keyof typeof themes;

/** Every request is answered here, and none leaves the browser. */
export const ORIGIN = 'https://webview.invalid';
const NONCE = 'page-tests';
const DEFAULTS = readFileSync(join(__dirname, 'defaults.css'), 'utf8');

/** A journey checks that this is the policy of the real page. */
export const policy = (nonce: string, source: string) =>
  `default-src 'none'; script-src 'nonce-${nonce}'; style-src ${source} 'nonce-${nonce}'; img-src data:; frame-src blob:`;

/** `toEditor` is the channel's. As in VS Code, a key is passed on unless the page stops its propagation. */
const webviewApi = (seed: number) => `
  const tell = (message) => toEditor(JSON.stringify(message));
  window.acquireVsCodeApi = () => ({
    postMessage: (message) => tell({ message }),
    getState: () => JSON.parse(sessionStorage.state ?? 'null') ?? undefined,
    setState: (state) => (sessionStorage.state = JSON.stringify(state)),
  });
  addEventListener('keydown', (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    const letter = String.fromCharCode(event.keyCode).toLowerCase();
    if ('syz'.includes(letter)) event.preventDefault();
    tell({ chord: (event.metaKey ? 'cmd+' : 'ctrl+') + (event.shiftKey ? 'shift+' : '') + letter });
  });
  let random = ${seed};
  Math.random = () => (random = (random * 48271 + 1) % 2147483647) / 2147483647;`;

export interface Look {
  theme: Theme;
  /** Without a GPU, animations cost more than the rest of a move. */
  hasMotion: boolean;
}

const themeRule = ({ theme }: Look) => `:root { ${themes[theme].variables} }`;
const bodyClasses = ({ theme, hasMotion }: Look) =>
  `${themes[theme].classes} ${hasMotion ? '' : 'vscode-reduce-motion'}`;

const html = (look: Look, seed: number, { tag, bundle }: Language) => `<!DOCTYPE html>
<html lang="${tag}">
  <head>
    <meta charset="UTF-8">
    <meta http-equiv="Content-Security-Policy" content="${policy(NONCE, ORIGIN)}">
    <meta property="csp-nonce" content="${NONCE}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Simp City</title>
    <style nonce="${NONCE}" id="theme">${themeRule(look)}</style>
    <style nonce="${NONCE}">${DEFAULTS}</style>
    <script nonce="${NONCE}">{${webviewApi(seed)}}</script>
    <link rel="stylesheet" href="/main.css">
  </head>
  <body class="${bodyClasses(look)}" data-vscode-theme-kind="vscode-${look.theme}">
    <div id="root" data-state=""></div>
    <script id="bundle" type="application/json">${JSON.stringify(bundle)}</script>
    <script nonce="${NONCE}" src="/main.js"></script>
  </body>
</html>`;

/** Answers a browser page's requests. `seed` decides the page's own random choices, such as a shuffled fleet. */
export async function serve(page: Page, look: Look, seed: number, language = ENGLISH) {
  await page.route('**', (route) => {
    const { pathname } = new URL(route.request().url());
    return pathname === '/'
      ? route.fulfill({ contentType: 'text/html', body: html(look, seed, language) })
      : route.fulfill({ path: join(ROOT, 'dist', 'webview', pathname) });
  });
}

/** Changes the theme of a page that is open. */
export function restyle(page: Page, look: Look) {
  return page.evaluate(
    ([rule, classes, theme]) => {
      document.getElementById('theme').textContent = rule;
      document.body.className = `${document.body.className.replace(/vscode-\S+/g, '')} ${classes}`;
      document.body.dataset.vscodeThemeKind = `vscode-${theme}`;
    },
    [themeRule(look), bodyClasses(look), look.theme],
  );
}
