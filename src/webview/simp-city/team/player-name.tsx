// A player's name, which is untrusted text.
import type { VNode } from 'preact';
import type { Who } from '../../../engine/simp-city/team/team';
import { t } from '../../../engine/words';
import './team.css';

/** The name, set apart so that its direction cannot reorder the words around it. */
export function PlayerName({ name, tag, isOwn }: Partial<Who>): VNode {
  return (
    <span class={`team-name ${isOwn ? 'is-own' : ''}`}>
      <bdi>{isOwn ? t`You` : (name ?? <i>{t`Unnamed`}</i>)}</bdi>
      {tag && !isOwn && <span class="team-note"> {tag}</span>}
    </span>
  );
}
