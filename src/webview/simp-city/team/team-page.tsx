// The Team tab: how to begin, today's standings, the table of a week, and the players.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sentences, t } from '../../../engine/words';
import type { FolderStatus, Intent, TeamScreen } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { rich } from '../../controls/rich';
import { RecordsPage } from '../../screens/records-page';
import { copyText } from '../../shell/clipboard';
import { sender } from '../../shell/host';
import { dateInWords } from '../daily/dates';
import { Players } from './players';
import { NamePrompt, OWN_NAME } from './prompt';
import { StandingsList, toStandings } from './standings';
import { Week } from './week-table';

const FOLDER_STATES: Record<FolderStatus['state'], string> = {
  reading: t`Reading the team folder…`,
  ready: t`The table fills itself from the team folder.`,
  slow: t`The team folder is slow to answer. The table will catch up when it does.`,
  missing: t`The team folder cannot be reached just now. The table has all that came before.`,
  'read-only': t`Your results cannot be written to the team folder, so use Share to post them.`,
};

const toWeek = (date?: string): Intent => ({ type: 'go', to: { name: 'team', date } });

/** The tab, in the frame of Records. */
export function TeamPage({ screen }: { screen: TeamScreen }): VNode {
  const { today, tables, players, otherDeals, ownName, folder } = screen;
  const [isNaming, setNaming] = useState(false);
  const isEmpty = today.length + tables.length + players.length === 0;
  const unread = !!folder?.unread && t`Files that could not be read in full: ${folder.unread}.`;
  return (
    <RecordsPage scene="team" class="team-columns" isEmpty={isEmpty}>
      {players.length === 0 && (
        <div class="team-whole card is-welcome">
          <p>{t`Share your Daily Island in the team’s chat, and paste the chat here.`}</p>
          <p>{t`Or choose a folder that you all share, and the table fills itself.`}</p>
        </div>
      )}
      <div class="team-whole row" data-list>
        <Button hotkey="M" look="quiet" onPress={() => setNaming(true)}>
          {ownName ? <span>{rich`Playing as ${(<bdi>{ownName}</bdi>)}`}</span> : t`Add your name`}
        </Button>
        <Button
          hotkey="F"
          look="quiet"
          onPress={sender({ type: 'chooseTeamFolder' })}
        >{t`Team folder`}</Button>
        {folder && <span class="team-note">{sentences(FOLDER_STATES[folder.state], unread)}</span>}
      </div>
      {!isEmpty && <Tables screen={screen} />}
      {players.length > 0 && <Players players={players} />}
      {otherDeals.length > 0 && (
        <section class="team-whole row" data-list>
          <h2 class="team-whole">{t`Other deals`}</h2>
          {otherDeals.map(({ code, title }) => (
            <Button key={code} title={code} onPress={sender(toStandings(code))}>
              {title}
            </Button>
          ))}
        </section>
      )}
      {isNaming && (
        <NamePrompt {...OWN_NAME} action={t`Save`} initialText={ownName} onClose={() => setNaming(false)} />
      )}
    </RecordsPage>
  );
}

function Tables({ screen: { today, monday, isThisWeek, tables, ...screen } }: { screen: TeamScreen }): VNode {
  const pager = (hotkey: string, date: string | undefined, label: string): VNode => (
    <Button hotkey={hotkey} look="quiet" isDisabled={!date} onPress={sender(toWeek(date))}>
      {label}
    </Button>
  );
  const legend = t`Each day’s winner is ringed. Practice is in brackets, and wins nothing.`;
  return (
    <>
      <section class="team-today stack" data-list>
        <div class="row">
          <h2>{t`Today`}</h2>
          <Button
            hotkey="Y"
            icon="copy"
            isHome
            onPress={() => copyText(screen.text)}
          >{t`Copy standings`}</Button>
        </div>
        {today.map((standings) => (
          <StandingsList key={standings.code} standings={standings} />
        ))}
        {today.length === 0 && <p class="team-note">{t`Nobody has played today.`}</p>}
      </section>
      <section class="team-weeks stack">
        <div class="row">
          <h2>{isThisWeek ? t`This week` : t`Week of ${dateInWords(monday, { dateStyle: 'medium' })}`}</h2>
          {pager('P', screen.earlier, t`Earlier`)}
          {pager('N', screen.later, t`Later`)}
        </div>
        {tables.map((table) => (
          <Week key={table.title} table={table} />
        ))}
        <p class="team-note">{tables.length > 0 ? legend : t`Nobody has played this week.`}</p>
      </section>
    </>
  );
}
