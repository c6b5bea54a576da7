// The team's lines on the Today card and at an ending.
import type { VNode } from 'preact';
import { plural, t } from '../../../engine/words';
import type { Rivals, TeamToday } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { rich } from '../../controls/rich';
import { sender } from '../../shell/host';
import { PlayerName } from './player-name';
import { toStandings } from './standings';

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

function verdictOf({ counted, own, best }: Rivals, score: number): VNode | string | undefined {
  if (own?.place && counted > 2) return t`Place ${own.place} of ${counted}`;
  if (!best) return undefined;
  const lead = (own?.score ?? score) - best.score;
  const name = best.who.name === null ? t`your rival` : <PlayerName {...best.who} />;
  return (
    <>
      {lead === 0
        ? rich`Level with ${name}`
        : lead > 0
          ? rich`${lead} ahead of ${name}`
          : rich`${-lead} behind ${name}`}
    </>
  );
}

/** Where the player stands by the result of theirs that counts, or else by this game. */
export function RivalsLine({ rivals, game, score }: { rivals: Rivals; game: string; score: number }): VNode {
  const { code, own } = rivals;
  return (
    <p class="ending-facts">
      {own && own.score !== score && <span>{t`Your ${own.score} counts`} </span>}
      <strong>{verdictOf(rivals, score)}</strong>{' '}
      <Button hotkey="S" look="quiet" onPress={sender(toStandings(code, undefined, game))}>
        {t`Standings`}
      </Button>
    </p>
  );
}
