// Codicons, inlined in the styles so that no font has to load.
import type { VNode } from 'preact';
import './icon.css';

export type IconName =
  | 'check'
  | 'warning'
  | 'error'
  | 'undo'
  | 'redo'
  | 'save'
  | 'copy'
  | 'star'
  | 'star-empty'
  | 'flame'
  | 'crown'
  | 'hint'
  | 'trash'
  | 'menu'
  | 'more'
  | 'close';

/** A decorative icon in the colour of the text. */
export function Icon({ name }: { name: IconName }): VNode {
  return <span class={`icon icon-${name}`} aria-hidden="true" />;
}
