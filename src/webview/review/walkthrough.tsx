// The review's main screen: the overview, and then each move in turn.
import type { VNode } from 'preact';
import type { ReviewStep } from '../../engine/review';
import { sentences, series, signed, t } from '../../engine/words';
import { Button } from '../controls/button';
import { send } from '../shell/host';
import { InMessageLine, isUrgent } from '../shell/message-line';
import { useSnapshot } from '../shell/snapshot-context';
import { BetterMove, describeOverview, LineCard, OverviewCard, StepHeading } from './cards';
import { Chart } from './chart';
import { Badge } from './annotations';
import { MoveList } from './move-list';
import { OVERVIEW, puzzleRoute, type ReviewRoute } from './route';
import { ResumeButton, RetryButton, ReviewPage, type ReviewProps } from './review-page';
import type { LineRoute } from './review-ui';
import { costliest, describeLine, describeStep, GRADE_NAMES } from './steps';

const SHORTCUTS = 3;

interface WalkthroughProps extends ReviewProps {
  readonly route: ReviewRoute;
  readonly puzzles: number;
  /** The work has stopped before the review was complete. */
  readonly isStopped: boolean;
}

/** The steps form a ring with the overview, so that the last move is one key from the start. */
export function Walkthrough(props: WalkthroughProps): VNode {
  const { ui, view, review, ownSteps, route, puzzles, isStopped, go } = props;
  const { steps, overview } = review;
  const at = steps.findIndex(({ index }) => route.name === 'step' && index === route.index);
  const step = at < 0 ? undefined : steps[at];
  const lines = (step && ui.lines?.({ view, overview, steps, step })) ?? [];
  const lineRoute = (route.name === 'step' && lines.length > 0 && route.line) || null;
  const line = lineRoute && lines[lineRoute.index];
  const shown = lineRoute?.length ?? line?.moves.length ?? 0;
  const nextLine = (lineRoute?.index ?? -1) + 1;

  const show = (next: ReviewStep | undefined): void =>
    go(next ? { name: 'step', index: next.index } : OVERVIEW);
  const showLine = (next: LineRoute | undefined): void =>
    step && go({ name: 'step', index: step.index, line: next });

  /** In a line, the arrows step through it, and past either end return to the game's move. */
  function stepBy(offset: 1 | -1): void {
    const length = shown + offset;
    if (line) showLine(length > 0 && length <= line.moves.length ? { ...lineRoute, length } : undefined);
    else show(step || offset > 0 ? steps[at + offset] : steps.at(-1));
  }

  const playerOf = ({ seat, isPasted }: ReviewStep): string =>
    isPasted ? t`Pasted` : ui.playerName(view, seat);
  const turnOf = ({ turn }: ReviewStep): string => t`${ui.stepName(turn)} of ${steps[steps.length - 1].turn}`;
  const note = step
    ? ui.note({ view, overview, steps, step })
    : route.name === 'overview' && route.solved !== undefined
      ? t`You found ${route.solved} of ${puzzles}.`
      : '';
  const lostBy = (each: ReviewStep): number => ui.pointsLost?.(each) ?? 0;
  // Until the review is complete, a key would lead to one step and then to another.
  const isComplete = review.progress === 1;
  const worst = isComplete ? costliest(ownSteps, lostBy).slice(0, SHORTCUTS) : [];
  const chart = { label: review.chartLabel, steps, current: step, onPick: show };
  const words = step ? describeStep(step, turnOf(step), playerOf(step)) : describeOverview(props);

  return (
    <ReviewPage
      ui={ui}
      view={view}
      scene="review"
      progress={step ? turnOf(step) : t`Summary`}
      board={
        step ? (
          <ui.StepBoard
            view={view}
            overview={overview}
            steps={steps}
            step={step}
            line={lineRoute}
            found={null}
          />
        ) : (
          <ui.FinalBoard view={view} worst={worst.at(0)} />
        )
      }
      spoken={
        line ? describeLine(line, lineRoute.length) : step ? sentences(words, note) : sentences(note, words)
      }
      onBack={() => (line ? showLine(undefined) : send({ type: 'back' }))}
    >
      <div class="stepper">
        <Button hotkey="ArrowLeft" look="quiet" title={t`Previous`} onPress={() => stepBy(-1)}>
          <span class="visually-hidden">{t`Previous`}</span>
        </Button>
        {ui.Chart ? <ui.Chart {...chart} view={view} overview={overview} /> : <Chart {...chart} />}
        <Button hotkey="ArrowRight" look="quiet" title={t`Next`} isHome onPress={() => stepBy(1)}>
          <span class="visually-hidden">{t`Next`}</span>
        </Button>
      </div>
      <div class="shortcuts" role="group" aria-label={t`The summary, and the costliest moves`}>
        <Button hotkey="S" look="quiet" onPress={() => show(undefined)}>
          {t`Summary`}
        </Button>
        {worst.map((costly, rank) => (
          <Button
            key={costly.index}
            hotkey={String(rank + 1)}
            look="quiet"
            title={t`One of the costliest: ${ui.stepName(costly.turn)}`}
            onPress={() => show(costly)}
          >
            {lostBy(costly) > 0 ? <strong>{signed(-lostBy(costly))}</strong> : <Badge kind={costly.grade} />}
            <span class="step-name">{ui.stepName(costly.turn)}</span>
          </Button>
        ))}
      </div>
      {line ? (
        <LineCard line={line} shown={shown} />
      ) : step ? (
        <section class="card review-card" aria-label={turnOf(step)} tabIndex={0}>
          <StepHeading step={step} player={playerOf(step)} hasGrade={!ui.isBrief} />
          <p>{step.caption}</p>
          <BetterMove step={step} />
          <p class="soft step-note if-roomy">{note}</p>
        </section>
      ) : (
        <OverviewCard {...props} />
      )}
      <div class="next-steps">
        {isStopped && <ResumeButton />}
        {!step && isComplete && puzzles > 0 && (
          <Button hotkey="F" look="primary" onPress={() => go(puzzleRoute(0, 0))}>
            {t`Find the better move`}
          </Button>
        )}
        {!step && ui.SummaryButtons && <ui.SummaryButtons />}
        {ui.canRetry && <RetryButton moves={step?.index ?? 0} />}
        {step && lines.length > 0 && (
          <Button
            hotkey="W"
            onPress={() => showLine(nextLine < lines.length ? { index: nextLine } : undefined)}
          >
            {lines.at(nextLine)?.name ?? t`Hide line`}
          </Button>
        )}
      </div>
      {!ui.isBrief && (
        <MoveList
          steps={steps}
          current={step}
          labelOf={(each) =>
            series(`${each.turn} ${each.played}`, t`${playerOf(each)}: ${GRADE_NAMES[each.grade]}`)
          }
          onPick={show}
        />
      )}
      <InMessageLine hidesNotices={!useSnapshot().notices.some(isUrgent)}>
        <p class={step || !note ? 'if-cramped' : ''} aria-hidden="true">
          {!line && (note || ui.overviewNote)}
        </p>
      </InMessageLine>
    </ReviewPage>
  );
}
