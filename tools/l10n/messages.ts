// Finds the messages in the source, and reads the files that translate them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../paths';

export type Messages = Record<string, string>;

/** Reads a file of messages, given its path from the root. */
export const readMessages = (path: string): Messages => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

export const bundlePath = (tag: string): string => `l10n/bundle.l10n.${tag}.json`;
export const manifestPath = (tag: string): string => `package.nls.${tag}.json`;

/** The tag of each language that has a bundle. */
export const languageTags = (): string[] => readdirSync(join(ROOT, 'l10n')).map((name) => name.split('.')[2]);

/** The English of every message in the source, under the key that `@vscode/l10n` looks it up by. */
export function extractMessages(): Messages {
  const messages: Messages = {};
  function visit(node: ts.Node): void {
    if (ts.isTaggedTemplateExpression(node) && ['t', 'rich'].includes(node.tag.getText())) {
      const message = withPlaceholders(node.template);
      messages[message] = message;
    } else if (ts.isCallExpression(node) && node.expression.getText() === 't') {
      const [message, comment] = ['message', 'comment'].map((name) => textOf(node.arguments[0], name));
      if (message) messages[`${message}/${comment}`] = message;
    }
    ts.forEachChild(node, visit);
  }
  const paths = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' });
  for (const path of paths.map((each) => each.replaceAll('\\', '/')).sort()) {
    if (!/\.tsx?$/.test(path)) continue;
    visit(
      ts.createSourceFile(path, readFileSync(join(ROOT, 'src', path), 'utf8'), ts.ScriptTarget.Latest, true),
    );
  }
  return messages;
}

function withPlaceholders(template: ts.TemplateLiteral): string {
  if (ts.isNoSubstitutionTemplateLiteral(template)) return template.text;
  return template.templateSpans.reduce(
    (text, { literal }, at) => `${text}{${at}}${literal.text}`,
    template.head.text,
  );
}

/** A property of `{ message: '…', comment: '…' }`. */
function textOf(object: ts.Node, name: string): string | undefined {
  const properties = ts.isObjectLiteralExpression(object)
    ? object.properties.filter(ts.isPropertyAssignment)
    : [];
  const value = properties.find((each) => each.name.getText() === name)?.initializer;
  return value && ts.isStringLiteral(value) ? value.text : undefined;
}
