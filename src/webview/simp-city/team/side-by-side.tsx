// The player's city beside a rival's.
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../engine/words';
import { PlayerName } from './player-name';

interface Side {
  readonly score: number;
  readonly city: ComponentChildren;
}

/** Two cities, each over its player and score. */
export function SideBySide({ ours, theirs, name }: { ours: Side; theirs: Side; name: string | null }): VNode {
  return (
    <div class="team-pair">
      {[ours, theirs].map((side, index) => (
        <figure key={index}>
          {side.city}
          <figcaption>
            <PlayerName name={name ?? t`Your rival`} isOwn={side === ours} /> <strong>{side.score}</strong>
          </figcaption>
        </figure>
      ))}
    </div>
  );
}
