// Simp City's part of the main menu.
import type { VNode } from 'preact';
import { t } from '../../engine/words';
import type { MenuScreen } from '../../extension/protocol';
import { Button, HiddenKey } from '../controls/button';
import { MenuEntry } from '../screens/menu-entry';
import { sender } from '../shell/host';
import { usePane } from '../shell/layout';
import { DailyButton, DayCard } from './daily/day-card';
import { Streak, Week } from './daily/week';
import { TeamLine } from './team/lines';

type Props = { readonly screen: MenuScreen };

/** The Today card, and above it a newcomer's next lesson. */
export function MenuCard({ screen: { today, week, daily, running, team, lessons } }: Props): VNode {
  const { first, forTwist } = lessons;
  const isCramped = usePane('cramped');
  const isHome = running.length === 0 && !first && !today.island;
  return (
    <>
      {first && running.length === 0 && (
        <Button
          class="menu-continue"
          look="primary"
          isHome
          onPress={sender({ type: 'lesson', id: first.id })}
        >
          {t`Learn in two minutes: ${first.name}`}
        </Button>
      )}
      <DayCard day={today} isToday isLarge>
        <DailyButton
          day={today}
          kind="island"
          isToday
          look={isHome ? 'primary' : undefined}
          isHome={isHome}
        />
        {forTwist && isCramped && (
          <HiddenKey hotkey="W" onPress={sender({ type: 'lesson', id: forTwist.id })} />
        )}
        {forTwist && !isCramped && (
          <MenuEntry hotkey="W" intent={{ type: 'lesson', id: forTwist.id }}>
            {t`Learn this twist in a minute`}
          </MenuEntry>
        )}
        <div class="spread menu-week">
          <Week today={today.date} days={week} />
          {daily.streak > 0 && <Streak days={daily.streak} />}
        </div>
        <TeamLine team={team} />
      </DayCard>
    </>
  );
}

/** The entries with the keys 1 to 6. */
export function MenuEntries({ screen: { running, today, lessons } }: Props): VNode {
  return (
    <>
      <MenuEntry
        hotkey="1"
        intent={{ type: 'start', game: 'simp-city' }}
        isHome={running.length === 0 && !lessons.first && today.island !== null}
      >
        {t`Start new game`}
      </MenuEntry>
      <MenuEntry hotkey="2" intent={{ type: 'load' }}>
        {t`Load saved game`}
      </MenuEntry>
      <MenuEntry hotkey="3" intent={{ type: 'records' }}>
        {t`Records`}
      </MenuEntry>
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

/** The start of the quiet last line. */
export function MenuFooter(): VNode {
  return (
    <MenuEntry hotkey="L" intent={{ type: 'go', to: { name: 'lessons' } }}>
      {t`Lessons`}
    </MenuEntry>
  );
}
