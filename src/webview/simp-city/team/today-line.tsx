// The team's line on the Today card.
import type { VNode } from 'preact';
import { plural, t } from '../../../engine/words';
import type { TeamToday } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { sender } from '../../shell/host';

/** "3 have played · 72 to beat", which leads to the Team tab. Nothing until someone has played. */
export function TeamLine({ team }: { team: TeamToday | null }): VNode | null {
  return (
    team && (
      <Button hotkey="T" look="quiet" title={t`Team`} onPress={sender({ type: 'go', to: { name: 'team' } })}>
        {plural(team.played, t`${team.played} has played`, t`${team.played} have played`)}
        {team.toBeat !== null && ` · ${t`${team.toBeat} to beat`}`}
      </Button>
    )
  );
}
