// Simp City's part of the main menu.
import type { VNode } from 'preact';
import type { MenuScreen } from '../../extension/protocol';
import { Icon } from '../controls/icon';
import { MenuEntry } from '../screens/menu-entry';
import { Skyline } from './skyline';

/** The picture and title over the menu. */
export function MenuHeading(): VNode {
  return (
    <header class="menu-heading">
      <Skyline />
      <h1>Simp City</h1>
      <p class="soft">Pick one of two buildings each turn, and build the city that scores most.</p>
    </header>
  );
}

/** The entries with the keys 1 to 6. */
export function MenuEntries({ screen: { running, daily } }: { screen: MenuScreen }): VNode {
  return (
    <>
      <div class="menu-group">
        <MenuEntry hotkey="1" intent={{ type: 'start', game: 'simp-city' }} isHome={running.length === 0}>
          Start new game
        </MenuEntry>
        <MenuEntry hotkey="2" intent={{ type: 'load' }}>
          Load saved game
        </MenuEntry>
        <MenuEntry hotkey="3" intent={{ type: 'go', to: { name: 'scores' } }}>
          High scores
        </MenuEntry>
      </div>
      <div class="menu-group">
        <MenuEntry hotkey="4" intent={{ type: 'daily' }}>
          Daily City
          <span class="menu-note">
            {daily.score !== null && (
              <span>
                <Icon name="check" />
                <span class="unseen">done today, scoring</span> {daily.score}
              </span>
            )}
            {daily.streak > 0 && (
              <span>
                <Icon name="flame" /> {daily.streak}-day streak
              </span>
            )}
          </span>
        </MenuEntry>
        <MenuEntry hotkey="5" intent={{ type: 'go', to: { name: 'setup', game: 'simp-city' } }}>
          Custom game
        </MenuEntry>
        <MenuEntry hotkey="6" intent={{ type: 'go', to: { name: 'code' } }}>
          Play from code
        </MenuEntry>
      </div>
    </>
  );
}
