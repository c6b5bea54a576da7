// How to play: a game's rules, and the list of keys.
import type { VNode } from 'preact';
import type { HelpScreen } from '../../extension/protocol';
import { Button, KeyCap } from '../controls/button';
import type { GameUi } from '../game-ui';
import { GAME_UIS, uiOf } from '../games';
import { send } from '../shell/host';
import { BackButton, Page } from './page';
import { CHORD } from '../game-screen/toolbar';

const COMMON_KEYS: GameUi['keys'] = [
  ['← ↑ ↓ →', 'Move over the board'],
  ['Enter Space', 'Play there'],
  ['T', 'Hint'],
  [`${CHORD}+S`, 'Save the game'],
  ['M', 'More: whatever is folded away'],
  ['?', 'Rules and keys'],
  ['Esc', 'Close what is open, or go to the main menu and keep the game'],
  ['0', 'Exit to the main menu, which ends the game'],
];

const REVIEW_KEYS: GameUi['keys'] = [
  ['← →', 'Previous and next move'],
  ['S', 'The summary'],
  ['1–3', 'Your costliest moves'],
  ['A', 'Try again from here'],
  ['W', 'Play out the winning line, where there is one'],
  ['F', 'Find the better move, from the summary'],
  ['S N', 'In a puzzle: show the answer; go to the next'],
  ['Esc', 'Back to the ending'],
];

/** One game's page, with a way to the others. */
export function HelpPage({ screen }: { screen: HelpScreen }): VNode {
  const { title, keys, endingKeys, Rules } = uiOf(screen.game);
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
        <KeyList title="Keys" keys={[...keys, ...COMMON_KEYS]} />
        <KeyList title="At the end" keys={endingKeys} />
        <KeyList title="In a review" keys={REVIEW_KEYS} />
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
