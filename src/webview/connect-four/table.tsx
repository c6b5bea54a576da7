// A game of Connect Four: the rack, beside the players, the analysis and the position.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ConnectFourAdvice, MoveReview } from '../../engine/connect-four/advice';
import type { ConnectFourTypes } from '../../engine/connect-four/game';
import type { TableScreen } from '../../extension/protocol';
import { Button, KeyCap } from '../controls/button';
import { Checkbox, Dropdown } from '../controls/toolkit';
import { Page } from '../screens/page';
import { Hint, playMove, sender, TableTitle, Thinking, Toolbar, Verdict } from '../screens/table-parts';
import { send } from '../shell/host';
import { Disc } from './disc';
import { Rack } from './rack';
import { Review } from './review';
import { PositionField } from './setup';
import { playerName, ratingWords } from './wording';

type Props = { readonly screen: TableScreen<ConnectFourTypes> };

/** The whole table. */
export function ConnectFourTable({ screen }: Props): VNode {
  const { view, outcome, advice, review } = screen;
  const [picked, setPicked] = useState<MoveReview>();
  const shown = review ? picked : undefined;
  const canReview = !screen.thinking && review?.moves.length !== view.played.length;
  const startReview = (): void => {
    setPicked(undefined);
    send({ type: 'review' });
  };
  return (
    <Page
      scene={screen.id}
      class="table connect-four"
      style={{ '--ratio': view.width / view.height }}
      title={
        <TableTitle screen={screen} title="Connect Four">
          {outcome ? 'Game over' : `Move ${view.played.length + 1}`}
        </TableTitle>
      }
      corner={null}
    >
      <Rack
        screen={screen}
        moment={shown && { length: shown.ply + 1, better: shown.better }}
        onDrop={(column) => playMove(String(column + 1))}
      />
      <div class="stack">
        {outcome ? <Result screen={screen} /> : <Players screen={screen} />}
        {outcome && canReview && (
          <Button hotkey="R" onPress={startReview}>
            Review game
          </Button>
        )}
        {!outcome && (
          <div class="spread">
            <Checkbox
              hotkey="A"
              isChecked={screen.isAnalysing}
              onChange={(isOn) => send({ type: 'analyse', isOn })}
            >
              Analysis: rate every column
            </Checkbox>
            <KeyCap name="A" />
          </div>
        )}
        <Hint>{advice && hintText(advice)}</Hint>
        <Thinking screen={screen} />
        {review && <Review view={view} review={review} shown={shown} onShow={setPicked} />}
        <section class="card stack">
          <p class="spread">
            <span class="position">
              Position <code>{view.position || '(empty)'}</code>
            </span>
            <Button
              hotkey="C"
              isDisabled={!view.position}
              onPress={sender({ type: 'copy', text: view.position })}
            >
              Copy
            </Button>
          </p>
          <PositionField game={screen.game} options={view.options} />
        </section>
        <Toolbar screen={screen} hasUndo />
      </div>
    </Page>
  );
}

function hintText({ columns, best, isProven }: ConnectFourAdvice): string {
  const rating = columns[best];
  if (rating?.kind === 'exact' && rating.verdict === 'win' && rating.moves === 1)
    return `Column ${best + 1} wins at once.`;
  if (rating?.kind === 'exact')
    return `Column ${best + 1} is best${isProven ? '' : ' so far'}: with perfect play it ${ratingWords(rating).phrase}.`;
  return isProven
    ? `Column ${best + 1} keeps the best outcome.`
    : `Column ${best + 1} looks best (an estimate).`;
}

function Players({ screen: { view, levels, level } }: Props): VNode {
  // Drawn afresh after each answer, so that a change that was cancelled springs back.
  const [answers, setAnswers] = useState(0);
  const changeLevel = (id: string): void =>
    send({ type: 'setLevel', level: id }, { accepted: () => setAnswers(answers + 1) });
  return (
    <>
      {([0, 1] as const).map((seat) => (
        <div key={seat} class={seat === view.toMove ? 'card player is-highlighted' : 'card player'}>
          <Disc colour={view.options.colours[seat]} />
          <span>
            <strong>{playerName(view.options, seat)}</strong>{' '}
            <span class="soft">{view.options.colours[seat]}</span>
          </span>
          {seat === view.toMove && <span class="tag">To move</span>}
        </div>
      ))}
      {level && (
        <Dropdown
          key={`${level} ${answers}`}
          label="Level"
          value={level}
          options={levels.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={changeLevel}
        />
      )}
    </>
  );
}

function Result({ screen }: Props): VNode {
  const { outcome, view, level } = screen;
  if (outcome?.kind !== 'win') return <Verdict screen={screen} title="A draw" />;
  const colour = view.options.colours[outcome.winner];
  const title = level ? ['You win', 'The computer wins'][outcome.winner] : `${colour} wins`;
  return (
    <Verdict
      screen={screen}
      title={
        <>
          <Disc colour={colour} /> {title}
        </>
      }
    />
  );
}
