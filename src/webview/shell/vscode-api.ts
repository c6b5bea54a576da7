// VS Code's API for the page, which may be acquired only once.

export const vscode = acquireVsCodeApi();
