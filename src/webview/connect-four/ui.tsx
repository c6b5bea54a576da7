// Connect Four's entry in the webview's list of games, with its rules page.
import type { VNode } from 'preact';
import type { ConnectFourTypes } from '../../engine/connect-four/game';
import { t } from '../../engine/words';
import type { GameUi } from '../game-ui';
import { UNDO_KEYS } from '../game-screen/toolbar';
import { Disc } from './disc';
import { connectFourReview } from './review';
import { ConnectFourSetup } from './setup';
import { ConnectFourGameScreen } from './game-screen';
import './connect-four.css';

const EXAMPLES = [
  { title: t`In a row`, text: t`Red has four side by side.`, rows: ['.....', '.....', '.YYY.', 'RRRR.'] },
  {
    title: t`In a column`,
    text: t`Yellow has four, one on another.`,
    rows: ['..Y..', '..Y..', '.RY..', 'RRYR.'],
  },
  {
    title: t`On a diagonal`,
    text: t`Red has four, rising either way.`,
    rows: ['...R.', '..RY.', '.RYR.', 'RYYRY'],
  },
  {
    title: t`A trap`,
    text: t`Red threatens both ends, and Yellow can block only one.`,
    rows: ['.....', '.....', '..YY.', '.RRR.'],
  },
];

function MiniRack({ rows, class: look = '' }: { rows: readonly string[]; class?: string }): VNode {
  return (
    <span class={`mini-rack ${look}`} style={{ '--columns': rows[0].length }} aria-hidden="true">
      {[...rows.join('')].map((mark) =>
        mark === '.' ? <span /> : <Disc class="" colour={mark === 'R' ? 'Red' : 'Yellow'} />,
      )}
    </span>
  );
}

function Rules(): VNode {
  return (
    <>
      <ol class="steps">
        <li>{t`Take turns to drop a disc into one of the seven columns. It falls to the lowest free place.`}</li>
        <li>{t`The first to have four in a line wins. A full board with no four is a draw.`}</li>
      </ol>
      <ul class="example-cards">
        {EXAMPLES.map(({ title, text, rows }) => (
          <li key={title} class="card example-card">
            <MiniRack rows={rows} />
            <div>
              <h2>{title}</h2>
              <p class="soft">{text}</p>
            </div>
          </li>
        ))}
      </ul>
      <h2>{t`Strategy`}</h2>
      <p>
        {t`The middle column is part of the most lines. Look for a move that makes two threats at once, and never play just under a square that would give the other side four.`}
      </p>
      <h2>{t`Learning from the computer`}</h2>
      <p>
        {t`Analysis rates each column for the player to move, if both sides then play perfectly. “Win in 3” means that the winner needs three more discs. A rating marked “est.” is an estimate, and gives way to the exact one when it is found. After a game, Review grades every move, and plays out the line that wins.`}
      </p>
      <p>
        {t`A hint, analysis, undo, a change of level or a pasted position makes a game practice, which is not counted in your wins and losses.`}
      </p>
    </>
  );
}

export const connectFourUi: GameUi<ConnectFourTypes> = {
  id: 'connect-four',
  title: t`Connect Four`,
  keys: [
    ['1–7', t`Drop a disc in that column`],
    ['A', t`Analysis on or off`],
    ['C', t`Copy the position`],
    ['P', t`Play from a position`],
    ['X', t`Cancel or resume thinking`],
    ...UNDO_KEYS,
  ],
  endingKeys: [
    ['N', t`Rematch`],
    ['R', t`Review the game`],
    ['L', t`Play the level that is suggested after a run of wins or losses`],
    ['O', t`Change options`],
  ],
  review: connectFourReview,
  Emblem: () => <MiniRack class="emblem" rows={['.R', 'RY']} />,
  Setup: ConnectFourSetup,
  GameScreen: ConnectFourGameScreen,
  Rules,
};
