// A player's name, which is untrusted text.
import type { VNode } from 'preact';
import { t } from '../../../engine/words';
import type { Who } from '../../../extension/protocol';
import './team.css';

/** The name as plain text. */
export const labelOf = ({ name, isOwn }: Pick<Who, 'name'> & Partial<Who>): string =>
  isOwn ? t`You` : (name ?? t`Unnamed`);

/** The name, set apart so that its direction cannot reorder the words around it. */
export function PlayerName(who: Parameters<typeof labelOf>[0]): VNode {
  const state = who.isOwn ? 'is-own' : who.name === null ? 'is-unnamed' : '';
  return <bdi class={`team-name ${state}`}>{labelOf(who)}</bdi>;
}
