// "Find the better move": one of the player's worst moves, to try again before the answer is shown.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseSquare, type Square } from '../../engine/grid';
import type { ReviewStep } from '../../engine/review';
import { sentences, t } from '../../engine/words';
import { useCursor } from '../controls/board';
import { Button } from '../controls/button';
import { Icon } from '../controls/icon';
import { focusHome } from '../shell/focus';
import { Messages } from '../game-screen/messages';
import { BetterMove, StepHeading } from './cards';
import { Badge } from './annotations';
import { OVERVIEW, puzzleRoute, type PuzzleRoute } from './route';
import { RetryButton, ReviewPage, type ReviewProps } from './review-page';
import { describeAttempt, solves } from './steps';

interface PuzzleProps extends ReviewProps {
  readonly puzzles: readonly ReviewStep[];
  readonly route: PuzzleRoute;
}

/** Until it is answered, its own keys are none that a square can have. */
export function Puzzle({ ui, view, review: { overview, steps }, puzzles, route, go }: PuzzleProps): VNode {
  const { number, attempt, isAnswered, solved } = route;
  const step = puzzles[number];
  const position = { view, overview, steps, step };
  const size = ui.size(view);
  const cursor = useCursor(ui.playedSquare?.(position) ?? Math.floor(size.width / 2));
  const [choice, choose] = useState(0);
  const [refusal, setRefusal] = useState('');
  const choices = ui.choices?.(position) ?? [];
  const choiceKeys = choices.map((_, index) => String(index + 1));

  function tryAt(square: Square): void {
    const tried = ui.attempt(position, square, choice);
    setRefusal(typeof tried === 'string' ? tried : '');
    if (typeof tried === 'string') return;
    const isSolved = solves(tried, step);
    go({ ...route, attempt: tried, isAnswered: isSolved, solved: solved + Number(isSolved) });
  }

  function tryTyped(text: string): void {
    const square = parseSquare(size, text);
    if (square.ok) tryAt(square.value);
    else setRefusal(square.message);
  }

  const AnswerBoard = ui.AnswerBoard ?? ui.StepBoard;
  const isLast = number === puzzles.length - 1;
  const found = attempt && solves(attempt, step) ? attempt : null;
  const player = ui.playerName(view, step.seat);
  const played = t`${ui.stepName(step.turn)}: ${player} played ${step.played}.`;
  const task = sentences(played, t`Find a better move.`, ui.task(position));
  const verdict = attempt && sentences(describeAttempt(attempt, step), !found && attempt.result);
  const answer = sentences(found && verdict, t`The best move is ${step.best.move}.`, step.best.reason);

  return (
    <ReviewPage
      ui={ui}
      view={view}
      scene={`puzzle ${number} ${isAnswered}`}
      progress={t`Puzzle ${number + 1} of ${puzzles.length}`}
      board={
        isAnswered ? (
          <AnswerBoard {...position} line={null} found={found} />
        ) : (
          <ui.PuzzleBoard {...position} cursor={cursor} choice={choice} tried={attempt} onTry={tryAt} />
        )
      }
      spoken={isAnswered ? answer : refusal || (verdict ?? task)}
      onBack={() => go(OVERVIEW)}
    >
      <section class="card review-card is-puzzle" aria-label={t`Puzzle`} tabIndex={0}>
        {isAnswered ? (
          <>
            {found && (
              <h2 class="step-heading">
                <Badge kind="found" /> {verdict}
              </h2>
            )}
            {found?.move === step.answers[0] ? <p>{step.best.reason}</p> : <BetterMove step={step} />}
            <hr />
            <StepHeading step={step} player={t`In the game`} hasGrade={!ui.isBrief} />
            <p class="soft">{step.caption}</p>
          </>
        ) : (
          <>
            <h2>{t`Find the better move`}</h2>
            <p class="with-symbol">
              <Badge kind={step.grade} />
              <span>{played}</span>
            </p>
            <p class="soft">{ui.task(position)}</p>
            {(refusal || verdict) && (
              <p class="with-symbol">
                {refusal ? <Icon name="warning" /> : <Badge kind="tried" />}
                <strong>{refusal || verdict}</strong>
              </p>
            )}
          </>
        )}
      </section>
      {!isAnswered && ui.PuzzleFacts && <ui.PuzzleFacts {...position} />}
      {!isAnswered && choices.length > 0 && (
        <div class="next-steps puzzle-choices" role="group" aria-label={t`What to play`}>
          {choices.map(({ name, title, picture }, index) => (
            <Button
              key={index}
              title={title}
              hotkey={choiceKeys[index]}
              class={index === choice ? 'is-chosen' : ''}
              onPress={() => {
                choose(index);
                if (!document.querySelector('.square-field')) focusHome();
              }}
            >
              {picture} {name}{' '}
              {index === choice && (
                <>
                  <Icon name="check" />
                  <span class="visually-hidden">{t`chosen`}</span>
                </>
              )}
            </Button>
          ))}
        </div>
      )}
      <div class="next-steps">
        {!isAnswered && attempt && (
          <Button hotkey="S" onPress={() => go({ ...route, isAnswered: true })}>
            {t`Show the answer`}
          </Button>
        )}
        <Button
          hotkey="N"
          look={isAnswered ? 'primary' : 'secondary'}
          isHome={isAnswered}
          onPress={() => go(isLast ? { name: 'overview', solved } : puzzleRoute(number + 1, solved))}
        >
          {!isAnswered ? t`Skip` : isLast ? t`Finish` : t`Next`}
        </Button>
        {isAnswered && ui.canRetry && <RetryButton moves={step.index} />}
      </div>
      {!isAnswered && ui.squarePrompt && (
        <Messages
          square={{ label: ui.squarePrompt, size, cursor, promptKeys: choiceKeys, onSubmit: tryTyped }}
        />
      )}
    </ReviewPage>
  );
}
