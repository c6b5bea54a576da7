// Battleship's entry in the webview's list of games, with its rules page.
import type { VNode } from 'preact';
import type { BattleshipTypes } from '../../engine/battleship/game';
import { t } from '../../engine/words';
import type { GameScreen } from '../../extension/protocol';
import type { GameUi } from '../game-ui';
import { Battle } from './battle';
import { HandOver } from './hand-over';
import { Placing } from './placing';
import { battleshipReview } from './review';
import { BattleshipSetup, fleetIds, FleetPicture, fleetTitle } from './setup';
import { ShotMark } from './ship-art';
import './battleship.css';

function BattleshipGameScreen({ screen }: { screen: GameScreen<BattleshipTypes> }): VNode {
  if (screen.handOverTo !== null) return <HandOver key={screen.handOverTo} screen={screen} />;
  return screen.view.phase === 'placing' ? <Placing screen={screen} /> : <Battle screen={screen} />;
}

function Rules({ guide }: { guide: BattleshipTypes['guide'] }): VNode {
  return (
    <>
      <ol class="steps">
        <li>
          {t`Each player secretly places a fleet, each ship along a row or a column. Ships may not overlap. They may touch, unless you choose No touching.`}
        </li>
        <li>
          {t`Take turns to fire one shot at the other’s grid, hit or miss. A ship sinks when all its squares are hit.`}
        </li>
        <li>{t`Whoever sinks the whole enemy fleet wins.`}</li>
      </ol>
      <p class="row">
        <ShotMark class="emblem sea-emblem" isHit={false} /> {t`A miss is a white peg.`}
      </p>
      <p class="row">
        <ShotMark class="emblem sea-emblem" isHit /> {t`A hit is a red burst.`}
      </p>
      <div class="example-cards">
        {fleetIds(guide).map((id) => (
          <section key={id} class="stack">
            <h2>{fleetTitle(guide, id)}</h2>
            <FleetPicture fleet={guide.fleets[id]} />
          </section>
        ))}
      </div>
      <p>
        {t`With No touching, ships may not share a side or a corner. The squares around a sunk ship are then marked as clear, and need no shot.`}
      </p>
      <p>
        {t`The computer sees only what you would in its place. There is no undo. A hint shows where the enemy is likely to be, and makes the game practice, which is not counted in your wins and losses.`}
      </p>
    </>
  );
}

export const battleshipUi: GameUi<BattleshipTypes> = {
  id: 'battleship',
  title: t`Battleship`,
  keys: [
    ['A–J', t`Start typing a square`],
    ['1–5', t`Pick up a ship`],
    ['R', t`Rotate a ship`],
    ['Esc Delete', t`Put a ship back; take it off the grid`],
    ['6 7 8', t`Random, Clear, Ready`],
  ],
  endingKeys: [
    ['N', t`Rematch`],
    ['R', t`Review the game`],
    ['C', t`Copy the result`],
    ['O', t`Change options`],
  ],
  review: battleshipReview,
  Emblem: () => <ShotMark class="emblem sea-emblem" isHit />,
  Setup: BattleshipSetup,
  GameScreen: BattleshipGameScreen,
  Rules,
};
