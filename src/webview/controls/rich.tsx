// Translated words with elements in them.
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../engine/words';

/** Like `t`, for a message whose placeholders are elements: rich`Par ${<strong>58</strong>}`. */
export function rich(english: TemplateStringsArray, ...elements: ComponentChildren[]): VNode {
  const message = t(english.reduce((text, part, at) => `${text}{${at - 1}}${part}`));
  return <>{message.split(/\{(\d+)\}/).map((part, at) => (at % 2 === 0 ? part : elements[Number(part)]))}</>;
}
