// Simp City's part of the main menu.
import type { VNode } from 'preact';
import { t } from '../../engine/words';
import type { MenuScreen } from '../../extension/protocol';
import { MenuEntry } from '../screens/menu-entry';
import { DailyButton, DayCard } from './daily/day-card';
import { Streak, Week } from './daily/week';
import { TeamLine } from './team/today-line';

type Props = { readonly screen: MenuScreen };

/** The Today card. */
export function MenuCard({ screen: { today, week, daily, running, team } }: Props): VNode {
  const isHome = running.length === 0 && !today.island;
  return (
    <DayCard day={today} isToday isLarge>
      <DailyButton day={today} kind="island" isToday look={isHome ? 'primary' : undefined} isHome={isHome} />
      <div class="spread menu-week">
        <Week today={today.date} days={week} />
        {daily.streak > 0 && <Streak days={daily.streak} />}
      </div>
      <TeamLine team={team} />
    </DayCard>
  );
}

/** The entries with the keys 1 to 3. */
export function MenuEntries({ screen: { running, today } }: Props): VNode {
  return (
    <>
      <MenuEntry
        hotkey="1"
        intent={{ type: 'start', game: 'simp-city' }}
        isHome={running.length === 0 && today.island !== null}
      >
        {t`Start new game`}
      </MenuEntry>
      <MenuEntry hotkey="2" intent={{ type: 'load' }}>
        {t`Load saved game`}
      </MenuEntry>
      <MenuEntry hotkey="3" intent={{ type: 'records' }}>
        {t`Records`}
      </MenuEntry>
    </>
  );
}

/** The start of the quiet last line, with the keys 4 to 6. */
export function MenuFooter({ screen: { today } }: Props): VNode {
  return (
    <>
      <DailyButton day={today} kind="city" isToday look="quiet" />
      <MenuEntry hotkey="5" intent={{ type: 'go', to: { name: 'setup', game: 'simp-city' } }}>
        {t`Custom`}
      </MenuEntry>
      <MenuEntry hotkey="6" intent={{ type: 'go', to: { name: 'code' } }}>
        {t`Code`}
      </MenuEntry>
    </>
  );
}
