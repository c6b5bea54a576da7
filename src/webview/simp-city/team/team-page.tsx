// The Team tab: today's standings, the table of a week, and the players.
import type { VNode } from 'preact';
import { t } from '../../../engine/words';
import type { TeamScreen } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { RecordsPage } from '../../screens/records-page';
import { copyText } from '../../shell/clipboard';
import { sender } from '../../shell/host';
import { dateInWords } from '../daily/dates';
import { Players } from './players';
import { Setup } from './setup';
import { StandingsList, toStandings } from './standings';
import { Week } from './week-table';

/** The tab, in the frame of Records. */
export function TeamPage({ screen }: { screen: TeamScreen }): VNode {
  const { today, monday, isThisWeek, tables, players, otherDeals } = screen;
  const pager = (hotkey: string, date: string | null, label: string): VNode => (
    <Button
      hotkey={hotkey}
      look="quiet"
      isDisabled={!date}
      onPress={sender({ type: 'go', to: { name: 'team', date: date ?? undefined } })}
    >
      {label}
    </Button>
  );
  return (
    <RecordsPage scene="team" class="team-columns">
      <Setup screen={screen} />
      <section class="team-section" data-list>
        <div class="team-heading">
          <h2>{t`Today`}</h2>
          <Button hotkey="Y" icon="copy" isHome onPress={() => copyText(screen.text)}>
            {t`Copy standings`}
          </Button>
        </div>
        {today.map((standings) => (
          <div key={standings.code}>
            <h3 class="team-note is-caption">{standings.title}</h3>
            <StandingsList standings={standings} />
          </div>
        ))}
        {today.length === 0 && <p class="team-empty">{t`Nobody has played today.`}</p>}
      </section>
      <section class="team-section is-wide">
        <div class="team-heading">
          <h2>{isThisWeek ? t`This week` : t`Week of ${dateInWords(monday, { dateStyle: 'medium' })}`}</h2>
          <div>
            {pager('P', screen.earlier, t`Earlier`)}
            {pager('N', screen.later, t`Later`)}
          </div>
        </div>
        {tables.map((table) => (
          <Week key={table.title} table={table} />
        ))}
        <p class={tables.length > 0 ? 'team-note' : 'team-empty'}>
          {tables.length > 0
            ? t`Each day’s winner is ringed. Practice is in brackets, and wins nothing.`
            : t`Nobody has played this week.`}
        </p>
      </section>
      {players.length > 0 && (
        <section class="team-section is-whole">
          <h2>{t`You against each player`}</h2>
          <Players screen={screen} />
        </section>
      )}
      {otherDeals.length > 0 && (
        <section class="team-section is-whole">
          <h2>{t`Other deals`}</h2>
          <div class="team-actions" data-list>
            {otherDeals.map(({ code, title }) => (
              <Button key={code} title={code} onPress={sender(toStandings(code))}>
                {title}
              </Button>
            ))}
          </div>
        </section>
      )}
    </RecordsPage>
  );
}
