// Simp City's part of the main menu.
import type { VNode } from 'preact';
import type { MenuScreen } from '../../extension/protocol';
import { Button } from '../controls/button';
import { Icon } from '../controls/icon';
import { MenuEntry } from '../screens/menu-entry';
import { sender } from '../shell/host';
import { Countdown, DayCard } from './daily/day-card';

type Props = { readonly screen: MenuScreen };

/** The title over the menu. */
export function MenuHeading(): VNode {
  return (
    <header class="menu-heading">
      <h1>Simp City</h1>
      <p class="soft">Pick one of two buildings each turn, and build the city that scores most.</p>
    </header>
  );
}

/** The Today card. */
export function MenuCard({ screen: { today, daily, running } }: Props): VNode {
  return (
    <DayCard day={today} isToday isHome={running.length === 0 && !today.island}>
      {daily.streak > 0 && (
        <span class="streak">
          <Icon name="flame" /> {daily.streak}-day streak
        </span>
      )}{' '}
      {(today.island ?? today.city) && <Countdown />}
      <Button
        hotkey="C"
        icon="calendar"
        look="quiet"
        title="Calendar"
        onPress={sender({ type: 'go', to: { name: 'calendar' } })}
      >
        <span class="day-foot-label">Calendar</span>
      </Button>
    </DayCard>
  );
}

/** The entries with the keys 1 to 6, but for the Daily City's. */
export function MenuEntries({ screen: { running, today } }: Props): VNode {
  const isHome = running.length === 0 && today.island !== null;
  return (
    <>
      <MenuEntry hotkey="1" intent={{ type: 'start', game: 'simp-city' }} isHome={isHome}>
        Start new game
      </MenuEntry>
      <MenuEntry hotkey="2" intent={{ type: 'load' }}>
        Load saved game
      </MenuEntry>
      <MenuEntry hotkey="3" intent={{ type: 'go', to: { name: 'scores' } }}>
        High scores
      </MenuEntry>
      <MenuEntry hotkey="5" intent={{ type: 'go', to: { name: 'setup', game: 'simp-city' } }}>
        Custom game
      </MenuEntry>
      <MenuEntry hotkey="6" intent={{ type: 'go', to: { name: 'code' } }}>
        Play from code
      </MenuEntry>
    </>
  );
}
