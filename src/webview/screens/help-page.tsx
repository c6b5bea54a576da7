// How to play: a game's rules, and the list of keys.
import type { VNode } from 'preact';
import type { HelpScreen } from '../../extension/protocol';
import { Button, KeyCap } from '../controls/button';
import type { GameUi } from '../game-ui';
import { GAME_UIS, uiOf } from '../games';
import { send } from '../shell/host';
import { BackButton, Page } from './page';
import { CHORD } from './table-parts';

const COMMON_KEYS: GameUi['keys'] = [
  ['← ↑ ↓ →', 'Move over the board'],
  ['Enter Space', 'Play there'],
  ['T', 'Hint'],
  [`${CHORD}+S`, 'Save the game'],
  ['?', 'Rules and keys'],
  ['Esc', 'Leave a field, or go to the main menu and keep the game'],
  ['0', 'Exit to the main menu, which ends the game'],
];

/** One game's page, with a way to the others. */
export function HelpPage({ screen }: { screen: HelpScreen }): VNode {
  const { title, keys, Rules } = uiOf(screen.game);
  return (
    <Page scene="help" title={`How to play ${title}`} corner={<BackButton isHome />} class="help">
      <div class="row">
        {GAME_UIS.map(({ id, title }, index) => (
          <Button
            key={id}
            hotkey={String(index + 1)}
            look={id === screen.game ? 'primary' : 'quiet'}
            onPress={() => send({ type: 'go', to: { name: 'help', game: id } })}
          >
            {title}
          </Button>
        ))}
      </div>
      <div class="help-rules">
        <Rules guide={screen.guide} />
      </div>
      <section class="card stack help-keys">
        <h2>Keys</h2>
        <dl>
          {[...keys, ...COMMON_KEYS].map(([names, action]) => (
            <div key={names}>
              <dt>
                {names.split(' ').map((name) => (
                  <KeyCap key={name} name={name} />
                ))}
              </dt>
              <dd>{action}</dd>
            </div>
          ))}
        </dl>
      </section>
    </Page>
  );
}
