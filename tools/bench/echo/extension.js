// The least that a webview extension can do: its page shows each message that the host sends back.
const vscode = require('vscode');

const PAGE = `<!DOCTYPE html><body><script>
  const host = acquireVsCodeApi();
  let count = 0;
  addEventListener('message', ({ data }) => (document.body.innerHTML = '<h1 data-home>' + data + '</h1>'));
  document.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.stopPropagation();
    host.postMessage(++count);
  });
  host.postMessage(count);
</script></body>`;

exports.activate = () => {
  vscode.commands.registerCommand('echo.open', () => {
    const { webview } = vscode.window.createWebviewPanel('echo', 'Echo', vscode.ViewColumn.Active, {
      enableScripts: true,
    });
    webview.onDidReceiveMessage((message) => webview.postMessage(message));
    webview.html = PAGE;
  });
};
