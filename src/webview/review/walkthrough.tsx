// The review's main screen: the overview, and then each move in turn.
import type { VNode } from 'preact';
import type { ReviewStep } from '../../engine/review';
import { Button } from '../controls/button';
import { InMessageLine } from '../shell/message-line';
import { BetterMove, describeOverview, OverviewCard, StepHeading } from './cards';
import { Chart } from './chart';
import { Badge } from './marks';
import { MoveList } from './move-list';
import { OVERVIEW, puzzlePlace, type ReviewPlace } from './place';
import { RetryButton, ReviewPage, type ReviewProps } from './review-page';
import { costliest, describeStep, GRADE_NAMES } from './steps';

const SHORTCUTS = 3;

/** The steps form a ring with the overview, so that the last move is one key from the start. */
export function Walkthrough(props: ReviewProps & { place: ReviewPlace; puzzles: number }): VNode {
  const { ui, view, review, ownSteps, place, puzzles, go } = props;
  const { steps, overview } = review;
  const at = steps.findIndex(({ index }) => place.name === 'step' && index === place.index);
  const step = at < 0 ? undefined : steps[at];
  const lines = (step && ui.lines?.({ view, overview, steps, step })) ?? [];
  const line = place.name === 'step' && place.line !== undefined && lines[place.line] ? place.line : null;
  const nextLine = (line ?? -1) + 1;

  const show = (next: ReviewStep | undefined): void =>
    go(next ? { name: 'step', index: next.index } : OVERVIEW);
  const playerOf = ({ seat }: ReviewStep): string => ui.playerName(view, seat);
  const turnOf = ({ turn }: ReviewStep): string => `${ui.stepName} ${turn} of ${steps.at(-1)?.turn}`;
  const note = step
    ? ui.note({ view, overview, steps, step })
    : place.name === 'overview' && place.solved !== undefined
      ? `You found ${place.solved} of ${puzzles}.`
      : '';
  const words = step ? describeStep(step, turnOf(step), playerOf(step)) : describeOverview(props);

  return (
    <ReviewPage
      ui={ui}
      view={view}
      scene="review"
      progress={step ? turnOf(step) : 'Summary'}
      board={
        step ? (
          <ui.StepBoard view={view} overview={overview} steps={steps} step={step} line={line} found={null} />
        ) : ui.OverviewBoard ? (
          <ui.OverviewBoard view={view} overview={overview} />
        ) : (
          <ui.FinalBoard view={view} />
        )
      }
      spoken={
        line !== null
          ? `${lines[line].description} ${lines[line].moves}`
          : step
            ? `${words} ${note}`
            : `${note} ${words}`
      }
      onBack={() => go(null)}
    >
      <div class="stepper">
        <Button
          hotkey="ArrowLeft"
          look="quiet"
          title="Previous"
          onPress={() => show(step ? steps[at - 1] : steps.at(-1))}
        >
          <span class="unseen">Previous</span>
        </Button>
        <Chart label={review.chartLabel} steps={steps} current={step} onPick={show} />
        <Button hotkey="ArrowRight" look="quiet" title="Next" isHome onPress={() => show(steps[at + 1])}>
          <span class="unseen">Next</span>
        </Button>
      </div>
      <div class="shortcuts" role="group" aria-label="The summary, and the costliest moves">
        <Button hotkey="S" look="quiet" onPress={() => show(undefined)}>
          Summary
        </Button>
        {costliest(ownSteps)
          .slice(0, SHORTCUTS)
          .map((costly, rank) => (
            <Button
              key={costly.index}
              hotkey={String(rank + 1)}
              look="quiet"
              title={`One of the costliest: ${ui.stepName.toLowerCase()} ${costly.turn}`}
              onPress={() => show(costly)}
            >
              <Badge kind={costly.grade} />
              <span class="step-name">
                {ui.stepName} {costly.turn}
              </span>
            </Button>
          ))}
      </div>
      {step ? (
        <section class="card review-card" aria-label={turnOf(step)} tabIndex={0}>
          <StepHeading step={step} player={playerOf(step)} />
          <p>{line === null ? step.caption : lines[line].description}</p>
          {line === null && <BetterMove step={step} />}
          {line === null && <p class="soft step-note if-roomy">{note}</p>}
        </section>
      ) : (
        <OverviewCard {...props} />
      )}
      <div class="next-steps">
        {!step && puzzles > 0 && (
          <Button hotkey="F" look="primary" onPress={() => go(puzzlePlace(0, 0))}>
            Find the better move
          </Button>
        )}
        {ui.canRetry && <RetryButton moves={step?.index ?? 0} />}
        {step && lines.length > 0 && (
          <Button
            hotkey="W"
            onPress={() => go({ name: 'step', index: step.index, line: lines[nextLine] && nextLine })}
          >
            {lines.at(nextLine)?.name ?? 'Hide line'}
          </Button>
        )}
      </div>
      <MoveList
        steps={steps}
        current={step}
        labelOf={(each) => `${each.turn} ${each.played}, by ${playerOf(each)}: ${GRADE_NAMES[each.grade]}`}
        onPick={show}
      />
      <InMessageLine>
        <p class={step || !note ? 'if-cramped' : ''} aria-hidden="true">
          {line === null && (note || ui.overviewNote)}
        </p>
      </InMessageLine>
    </ReviewPage>
  );
}
