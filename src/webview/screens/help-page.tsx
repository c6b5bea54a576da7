// How to play: a game's rules, and the list of keys.
import type { VNode } from 'preact';
import { t } from '../../engine/words';
import type { HelpScreen } from '../../extension/protocol';
import { Button, KeyCap } from '../controls/button';
import type { GameUi } from '../game-ui';
import { GAME_UIS, uiOf } from '../games';
import { send } from '../shell/host';
import { BackButton, Page } from './page';
import { CHORD } from '../game-screen/toolbar';

const COMMON_KEYS: GameUi['keys'] = [
  ['← ↑ ↓ →', t`Move over the board`],
  ['Enter Space', t`Play there`],
  ['T', t`Hint`],
  [`${CHORD}+S`, t`Save game`],
  ['M', t`More: whatever is folded away`],
  ['?', t`Rules and keys`],
  ['Esc', t`Close what is open, or go to the main menu and keep the game`],
  ['0', t`Exit to the main menu, which ends any game but a daily`],
];

const REVIEW_KEYS: GameUi['keys'] = [
  ['← →', t`Previous and next move`],
  ['S', t`Summary`],
  ['1–3', t`Your costliest moves`],
  ['A', t`Try again from here`],
  ['W', t`Play out the winning line, where there is one`],
  ['F', t`Find the better move, from the summary`],
  ['S N', t`In a puzzle: show the answer; go to the next`],
  ['Esc', t`Back to the ending`],
];

/** One game's page, with a way to the others. */
export function HelpPage({ screen }: { screen: HelpScreen }): VNode {
  const { title, keys, endingKeys, Rules } = uiOf(screen.game);
  return (
    <Page scene="help" title={t`How to play ${title}`} corner={<BackButton isHome />} class="help">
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
        <Rules guide={screen.guide} view={screen.view} />
      </div>
      <section class="card stack help-keys">
        <KeyList title={t`Keys`} keys={[...keys, ...COMMON_KEYS]} />
        <KeyList title={t`At the end`} keys={endingKeys} />
        <KeyList title={t`In a review`} keys={REVIEW_KEYS} />
      </section>
    </Page>
  );
}

function KeyList({ title, keys }: { title: string; keys: GameUi['keys'] }): VNode {
  return (
    <>
      <h2>{title}</h2>
      <dl>
        {keys.map(([names, action]) => (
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
    </>
  );
}
