// The extension under test, and its files.
import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { filesUnder } from '../../src/extension/vscode/files';
import { EXTENSION_ID } from '../../tools/paths';

export const extension = vscode.extensions.getExtension(EXTENSION_ID);

/** Each call sees the files as a newly opened window does. */
export const files = () => filesUnder(extension.exports.context.globalStorageUri, { crypto: { randomUUID } });
