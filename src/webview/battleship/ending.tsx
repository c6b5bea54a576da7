// The panel beside a finished battle: who won, and how each side shot.
import type { VNode } from 'preact';
import type { BattleshipTypes } from '../../engine/battleship/game';
import { sentences, t } from '../../engine/words';
import type { GameScreen } from '../../extension/protocol';
import { Button } from '../controls/button';
import { copyText } from '../shell/clipboard';
import { Verdict } from '../game-screen/verdict';

type Props = { readonly screen: GameScreen<BattleshipTypes> };

/** The result for pasting into a chat. */
function shareText({ view, level, levels }: Props['screen'], winner: number): string {
  const opponent = levels.find(({ id }) => id === level)?.name;
  const [size, shots] = [`${view.width}×${view.height}`, view.sides[1 - winner].shots.length];
  const sunk = view.sides.map(({ ships }) => ships.filter(({ isSunk }) => isSunk).length);
  return sentences(
    !opponent
      ? t`Battleship ${size}: ${view.sides[winner].owner} won in ${shots} shots.`
      : winner === 0
        ? t`Battleship ${size}: won against ${opponent} in ${shots} shots.`
        : t`Battleship ${size}: lost against ${opponent} in ${shots} shots.`,
    t`Ships sunk: ${sunk[1]} – ${sunk[0]}.`,
  );
}

/** Where the misses came from is left to the review. */
export function Ending({ screen }: Props): VNode {
  const { view, outcome, review, level } = screen;
  const winner = outcome?.kind === 'win' ? outcome.winner : 0;
  return (
    <Verdict
      screen={screen}
      title={level ? [t`You win`, t`The computer wins`][winner] : t`${view.sides[winner].owner} wins`}
      buttons={
        <Button hotkey="C" onPress={() => copyText(shareText(screen, winner))}>
          {t`Copy`}
        </Button>
      }
    >
      <table class="gunnery">
        <thead>
          <tr>
            <td />
            <th scope="col">{t`Shots`}</th>
            <th scope="col">{t`Hits`}</th>
            <th
              scope="col"
              title={t`The review’s accuracy: how near each shot came to the best chance on offer`}
            >
              {t`Aim`}
            </th>
          </tr>
        </thead>
        <tbody>
          {view.sides.map(({ owner }, seat) => {
            const { shots } = view.sides[1 - seat];
            return (
              <tr key={owner}>
                <th scope="row">{owner}</th>
                <td>{shots.length}</td>
                <td>{shots.filter(({ isHit }) => isHit).length}</td>
                <td>{review?.overview ? `${review.accuracy[seat]}%` : '…'}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Verdict>
  );
}
