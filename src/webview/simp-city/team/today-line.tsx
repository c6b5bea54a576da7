// The team's line on the Today card.
import type { VNode } from 'preact';
import type { TeamToday } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { sender } from '../../shell/host';

/** "3 have played · 72 to beat", which leads to the Team tab. Nothing until someone has played. */
export function TeamLine({ team }: { team: TeamToday | null }): VNode | null {
  return (
    team && (
      <Button hotkey="T" look="quiet" title="Team" onPress={sender({ type: 'go', to: { name: 'team' } })}>
        {team.played === 1 ? '1 has played' : `${team.played} have played`}
        {team.toBeat !== null && ` · ${team.toBeat} to beat`}
      </Button>
    )
  );
}
