// The main menu.
import type { VNode } from 'preact';
import { t } from '../../engine/words';
import type { MenuScreen } from '../../extension/protocol';
import { Button, HiddenKey } from '../controls/button';
import { GAME_UIS, uiOf } from '../games';
import { send } from '../shell/host';
import { MenuEntry } from './menu-entry';
import { Page } from './page';
import './menu.css';

const FIRST_OTHER_GAME_KEY = 7;

/** Today's card, the running games, and then everything else that can be started. */
export function Menu({ screen }: { screen: MenuScreen }): VNode {
  const [front, ...others] = GAME_UIS;
  return (
    <Page scene="menu" title={front.title} corner={null} class="menu" shellClass="menu-shell" data-list>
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
            <Emblem /> {t`Continue: ${label}`}
          </Button>
        );
      })}
      <div class="menu-entries">
        {front.MenuEntries && <front.MenuEntries screen={screen} />}
        {others.map(({ id, title }, index) => (
          <MenuEntry
            key={id}
            hotkey={String(FIRST_OTHER_GAME_KEY + index)}
            intent={{ type: 'go', to: { name: 'setup', game: id } }}
          >
            {title}
          </MenuEntry>
        ))}
      </div>
      <div class="menu-footer">
        {front.MenuFooter && <front.MenuFooter screen={screen} />}
        <MenuEntry hotkey="?" intent={{ type: 'help' }}>
          {t`Rules`}
        </MenuEntry>
        <MenuEntry hotkey="0" intent={{ type: 'close' }}>
          {t`Exit`}
        </MenuEntry>
      </div>
      <HiddenKey hotkey="H" onPress={() => send({ type: 'go', to: { name: 'history' } })} />
    </Page>
  );
}
