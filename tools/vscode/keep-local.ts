// Keeps openvscode-server on this machine. By default it takes each webview's frame from a CDN, and asks a gallery.
import type { BrowserContext } from 'playwright-core';

const FRAME_FOLDER = 'out/vs/workbench/contrib/webview/browser/pre/';
const OPTIONS = /(?<=id="vscode-workbench-web-configuration" data-settings=")[^"]*/;

/** Changes VS Code's options in each workbench page that is opened. */
export async function keepLocal(context: BrowserContext): Promise<void> {
  // Chromium cannot tell that a rewritten page came from this machine, and would not let it reach its own server.
  await context.grantPermissions(['local-network-access']);
  await context.route(
    (url) => url.pathname === '/',
    async (route) => {
      const { host, port, search } = new URL(route.request().url());
      // Only the browser knows that any name under localhost is this machine.
      const response = await route.fetch({ url: `http://127.0.0.1:${port}/${search}`, headers: { host } });
      const html = await response.text();
      const staticFiles = /\/[\w-]+\/static\//.exec(html)?.[0];

      const body = html.replace(OPTIONS, (attribute) => {
        const options = JSON.parse(attribute.replaceAll('&quot;', '"'));
        options.webviewEndpoint = `http://{{uuid}}.${host}${staticFiles}${FRAME_FOLDER}`;
        options.productConfiguration = { ...options.productConfiguration, extensionsGallery: null };
        return JSON.stringify(options).replaceAll('"', '&quot;');
      });
      const headers = response.headers();
      headers['content-security-policy'] = headers['content-security-policy'].replace(
        'frame-src',
        `frame-src http://*.${host}`,
      );
      await route.fulfill({ response, headers, body });
    },
  );
}
