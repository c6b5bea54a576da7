// The editor's display language, or English if there is no translation for it.
import * as vscode from 'vscode';
import { ENGLISH, type Language } from '../../engine/words';

/** VS Code has read the one bundle that is needed before it loads the extension. */
export function editorLanguage(): Language {
  const { bundle } = vscode.l10n;
  return bundle ? { tag: vscode.env.language, bundle } : ENGLISH;
}
