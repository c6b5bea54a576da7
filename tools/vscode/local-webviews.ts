// openvscode-server loads the frame around each webview from a CDN. This points it at the server's own copy.
import type { BrowserContext } from 'playwright-core';

const FRAME_FOLDER = 'out/vs/workbench/contrib/webview/browser/pre/';

/** Adds VS Code's `webviewEndpoint` option to each workbench page that is opened. */
export async function serveWebviewsLocally(context: BrowserContext): Promise<void> {
  await context.route(
    (url) => url.pathname === '/',
    async (route) => {
      const response = await route.fetch();
      const html = await response.text();
      const staticFiles = /["'](\/[\w-]+\/static\/)/.exec(html)?.[1];
      // Each webview wants an origin of its own, and any name under localhost is this machine.
      const origin = `.localhost:${new URL(route.request().url()).port}`;
      const option = `&quot;webviewEndpoint&quot;:&quot;http://{{uuid}}${origin}${staticFiles}${FRAME_FOLDER}&quot;,`;
      const headers = response.headers();
      headers['content-security-policy'] = headers['content-security-policy'].replace(
        'frame-src',
        `frame-src http://*${origin}`,
      );
      await route.fulfill({
        response,
        headers,
        body: html.replace(/(id="vscode-workbench-web-configuration" data-settings="\{)/, `$1${option}`),
      });
    },
  );
}
