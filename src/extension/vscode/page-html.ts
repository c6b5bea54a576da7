// The webview's HTML: an empty page under a strict content security policy.
import * as vscode from 'vscode';
import { editorLanguage } from './language';

/** The page that loads the script and styles in `root`, and starts from what the page before it remembered. */
export function pageHtml(webview: vscode.Webview, root: vscode.Uri, nonce: string, state: string): string {
  const uriOf = (file: string): string => webview.asWebviewUri(vscode.Uri.joinPath(root, file)).toString();
  const { tag, bundle } = editorLanguage();
  // Inlining the script and styles gains nothing, as the larger page takes as long to reach the webview.
  // The toolkit reads the csp-nonce tag to sign its own styles. Images are the icons inlined in the styles.
  // A frame is for the download of Export Records.
  return `<!DOCTYPE html>
<html lang="${tag}" data-editor="${vscode.env.uriScheme}">
  <head>
    <meta charset="UTF-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-${nonce}'; style-src ${webview.cspSource} 'nonce-${nonce}'; img-src data:; frame-src blob:">
    <meta property="csp-nonce" content="${nonce}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Simp City</title>
    <link rel="stylesheet" href="${uriOf('main.css')}">
  </head>
  <body>
    <div id="root" data-state="${encodeURIComponent(state)}"></div>
    <script id="bundle" type="application/json">${JSON.stringify(bundle).replaceAll('<', '\\u003c')}</script>
    <script nonce="${nonce}" src="${uriOf('main.js')}"></script>
  </body>
</html>`;
}
