// The main menu.
import type { VNode } from 'preact';
import type { MenuScreen } from '../../extension/protocol';
import { Button } from '../controls/button';
import { GAME_UIS, uiOf } from '../games';
import { send } from '../shell/host';
import { MenuEntry } from './menu-entry';
import './menu.css';

const FIRST_OTHER_GAME_KEY = 7;

/** The running games, then everything that can be started. */
export function Menu({ screen }: { screen: MenuScreen }): VNode {
  const [front, ...others] = GAME_UIS;
  return (
    <>
      {front.MenuHeading && <front.MenuHeading screen={screen} />}
      <main class="menu" data-scene="menu" data-list>
        {front.MenuCard && <front.MenuCard screen={screen} />}
        {screen.running.map(({ game, slot, label }, index) => {
          const { Emblem } = uiOf(game);
          return (
            <Button
              key={slot}
              class="menu-continue"
              look={index === 0 ? 'primary' : 'secondary'}
              isHome={index === 0}
              onPress={() => send({ type: 'go', to: { name: 'game', game, slot } })}
            >
              <Emblem /> Continue: {label}
            </Button>
          );
        })}
        {front.MenuEntries && <front.MenuEntries screen={screen} />}
        <MenuEntry hotkey="H" intent={{ type: 'go', to: { name: 'history' } }}>
          History
        </MenuEntry>
        <h2 class="menu-divider">More games</h2>
        {others.map(({ id, title, Emblem }, index) => (
          <MenuEntry
            key={id}
            hotkey={String(FIRST_OTHER_GAME_KEY + index)}
            intent={{ type: 'go', to: { name: 'setup', game: id } }}
          >
            <Emblem /> {title}
          </MenuEntry>
        ))}
        <div class="menu-divider" />
        <MenuEntry hotkey="?" intent={{ type: 'help' }}>
          How to play
        </MenuEntry>
        <MenuEntry hotkey="0" intent={{ type: 'close' }}>
          Exit
        </MenuEntry>
      </main>
    </>
  );
}
