// Another extension with a webview in the side bar, whose keys the game must leave alone.
const vscode = require('vscode');

exports.activate = () =>
  vscode.window.registerWebviewViewProvider('sideView.notes', {
    resolveWebviewView: ({ webview }) => void (webview.html = '<textarea aria-label="Notes"></textarea>'),
  });
