// The main menu.
import type { ComponentChildren, VNode } from 'preact';
import type { Intent, MenuScreen } from '../../extension/protocol';
import { Button } from '../controls/button';
import { Icon } from '../controls/icon';
import { GAME_UIS, uiOf } from '../games';
import { send } from '../shell/host';
import { Skyline } from '../simp-city/skyline';
import './menu.css';

const FIRST_OTHER_GAME_KEY = 7;

function Entry({
  hotkey,
  intent,
  isHome,
  children,
}: {
  hotkey: string;
  intent: Intent;
  isHome?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <Button hotkey={hotkey} look={isHome ? 'primary' : 'quiet'} isHome={isHome} onPress={() => send(intent)}>
      {children}
    </Button>
  );
}

/** The running games, then everything that can be started. */
export function Menu({ screen: { running, daily } }: { screen: MenuScreen }): VNode {
  const [city, ...others] = GAME_UIS;
  return (
    <>
      <header class="menu-heading">
        <Skyline />
        <h1>Simp City</h1>
        <p class="soft">Pick one of two buildings each turn, and build the city that scores most.</p>
      </header>
      <main class="menu" data-scene="menu" data-list>
        {running.map(({ game, label }, index) => {
          const { Emblem } = uiOf(game);
          return (
            <Button
              key={game}
              class="menu-continue"
              look={index === 0 ? 'primary' : 'secondary'}
              isHome={index === 0}
              onPress={() => send({ type: 'go', to: { name: 'table', game } })}
            >
              <Emblem /> Continue: {label}
            </Button>
          );
        })}
        <div class="menu-group">
          <Entry hotkey="1" intent={{ type: 'start', game: city.id }} isHome={running.length === 0}>
            Start new game
          </Entry>
          <Entry hotkey="2" intent={{ type: 'load' }}>
            Load saved game
          </Entry>
          <Entry hotkey="3" intent={{ type: 'go', to: { name: 'scores' } }}>
            High scores
          </Entry>
        </div>
        <div class="menu-group">
          <Entry hotkey="4" intent={{ type: 'daily' }}>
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
          </Entry>
          <Entry hotkey="5" intent={{ type: 'go', to: { name: 'setup', game: city.id } }}>
            Custom game
          </Entry>
          <Entry hotkey="6" intent={{ type: 'go', to: { name: 'code' } }}>
            Play from code
          </Entry>
        </div>
        <h2 class="menu-divider">More games</h2>
        {others.map(({ id, title, Emblem }, index) => (
          <Entry
            key={id}
            hotkey={String(FIRST_OTHER_GAME_KEY + index)}
            intent={{ type: 'go', to: { name: 'setup', game: id } }}
          >
            <Emblem /> {title}
          </Entry>
        ))}
        <div class="menu-divider" />
        <Entry hotkey="?" intent={{ type: 'help' }}>
          How to play
        </Entry>
        <Entry hotkey="0" intent={{ type: 'close' }}>
          Exit
        </Entry>
      </main>
    </>
  );
}
