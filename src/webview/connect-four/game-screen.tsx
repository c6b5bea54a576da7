// A game of Connect Four: the rack, beside the players or the result.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ConnectFourAdvice } from '../../engine/connect-four/advice';
import type { ConnectFourTypes } from '../../engine/connect-four/game';
import { formatColumn } from '../../engine/connect-four/rules';
import type { GameScreen } from '../../extension/protocol';
import { Button, KeyCap } from '../controls/button';
import { Dropdown } from '../controls/choice';
import { Checkbox } from '../controls/toolkit';
import { copyText } from '../shell/clipboard';
import { focusHome } from '../shell/focus';
import { send, sender } from '../shell/host';
import { Messages } from '../game-screen/messages';
import { useOverflowMenu } from '../game-screen/overflow-menu';
import { GameLayout } from '../game-screen/game-layout';
import { playMove, sendFromGame } from '../game-screen/play-move';
import { Verdict } from '../game-screen/verdict';
import { Disc } from './disc';
import { PositionButton, PositionField } from './position';
import { Rack } from './rack';
import { ratingWords } from './wording';
import { COLOUR_NAMES, colourOf } from '../../engine/connect-four/colour-names';
import { playerName, SEATS } from '../../engine/opponent';
import type { Seat } from '../../engine/game';
import { sentences, series, t } from '../../engine/words';
import { rich } from '../controls/rich';

type Props = { readonly screen: GameScreen<ConnectFourTypes> };

/** The whole game screen. */
export function ConnectFourGameScreen({ screen }: Props): VNode {
  const { view, outcome, advice } = screen;
  const overflow = useOverflowMenu(true);
  const [isEnteringPosition, setEnteringPosition] = useState(false);
  return (
    <GameLayout
      screen={screen}
      scene={screen.id}
      class="connect-four"
      title={t`Connect Four`}
      progress={outcome ? t`Game over` : t`Move ${view.played.length + 1}`}
      size={view}
      board={<Rack screen={screen} onDrop={(column) => playMove(formatColumn(column))} />}
      overflow={overflow}
      extras={
        <>
          {!outcome && <Assistance screen={screen} />}
          <p class="spread position">
            <span>{rich`Position ${(<code>{view.position || '–'}</code>)}`}</span>
            <Button
              hotkey="C"
              look="quiet"
              isDisabled={!view.position}
              onPress={() => (copyText(view.position), focusHome())}
            >
              {t`Copy`}
            </Button>
          </p>
          <PositionButton onPress={() => setEnteringPosition(true)} />
        </>
      }
      toolbar={{ hasUndo: true }}
    >
      {isEnteringPosition ? (
        <PositionField game={screen.game} options={view.options} onClose={() => setEnteringPosition(false)} />
      ) : outcome ? (
        <Result screen={screen} />
      ) : (
        <Players screen={screen} />
      )}
      <Messages computer={screen} hint={advice && hintText(advice)} />
    </GameLayout>
  );
}

function hintText({ columns, best, isProven }: ConnectFourAdvice): string {
  const rating = columns[best];
  if (rating?.kind === 'exact' && rating.verdict === 'win' && rating.moves === 1)
    return t`Column ${best + 1} wins at once.`;
  if (rating?.kind === 'exact')
    return sentences(
      isProven ? t`Column ${best + 1} is best.` : t`Column ${best + 1} is best so far.`,
      ratingWords(rating).sentence,
    );
  return isProven
    ? t`Column ${best + 1} keeps the best outcome.`
    : t`Column ${best + 1} looks best (an estimate).`;
}

function Players({ screen: { view, levels, level } }: Props): VNode {
  const levelName = levels.find(({ id }) => id === level)?.name;
  function describe(seat: Seat): string {
    const colour = colourOf(view.options, seat);
    if (seat === view.toMove) return t`${colour} to move`;
    return seat === 1 && levelName ? series(colour, levelName) : colour;
  }
  return (
    <div class="players">
      {SEATS.map((seat) => (
        <div key={seat} class={seat === view.toMove ? 'card player is-highlighted' : 'card player'}>
          <Disc colour={view.options.colours[seat]} />
          <span>
            <strong>{playerName(view.options, seat)}</strong> <span class="soft">{describe(seat)}</span>
          </span>
        </div>
      ))}
    </div>
  );
}

/** Analysis, and the computer's level. */
function Assistance({ screen: { levels, level, isAnalysing } }: Props): VNode {
  // Drawn afresh after each answer, so that a change that was cancelled springs back.
  const [answers, setAnswers] = useState(0);
  function changeLevel(id: string): void {
    focusHome();
    send({ type: 'setLevel', level: id }, { accepted: () => setAnswers(answers + 1) });
  }
  return (
    <>
      {level && (
        <Dropdown
          key={`${level} ${answers}`}
          label={t`Level`}
          value={level}
          options={levels.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={changeLevel}
        />
      )}
      <div class="spread">
        <Checkbox
          hotkey="A"
          isChecked={isAnalysing}
          onChange={(isOn) => sendFromGame({ type: 'analyse', isOn })}
        >
          {t`Analysis: rate every column`}
        </Checkbox>
        <KeyCap name="A" />
      </div>
    </>
  );
}

function Result({ screen }: Props): VNode {
  const { outcome, view, level } = screen;
  const winner = outcome?.kind === 'win' ? outcome.winner : undefined;
  const colour = winner !== undefined && view.options.colours[winner];
  const title = colour ? (
    <>
      <Disc colour={colour} />{' '}
      {level ? [t`You win`, t`The computer wins`][winner] : t`${COLOUR_NAMES[colour]} wins`}
    </>
  ) : (
    t`A draw`
  );
  const suggested = screen.levels.find(({ id }) => id === screen.suggestion?.level);
  const nextLevel = suggested && (
    <Button
      hotkey="L"
      onPress={sender({
        type: 'start',
        game: screen.game,
        options: { ...view.options, opponent: suggested.id },
      })}
    >
      {t`Play ${suggested.name}`}
    </Button>
  );
  return <Verdict screen={screen} title={title} buttons={nextLevel} />;
}
