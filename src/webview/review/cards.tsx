// What the review says: on the whole game, and on one move.
import type { VNode } from 'preact';
import { SEATS } from '../../engine/opponent';
import type { ReviewStep } from '../../engine/review';
import { listed, sentences, t } from '../../engine/words';
import { Icon } from '../controls/icon';
import { Badge } from './annotations';
import type { ReviewProps } from './review-page';
import type { Line } from './review-ui';
import { GRADE_NAMES, hasBetter } from './steps';

function accuracies({ ui, view, review }: ReviewProps): { name: string; percent: number }[] {
  return review.accuracy.flatMap((percent, seat) =>
    percent === null ? [] : { name: ui.playerName(view, SEATS[seat]), percent },
  );
}

/** A takeaway for each person, under their name if there are two. The one with more to learn comes first. */
function takeaways({ ui, view, review, ownSteps }: ReviewProps): string[] {
  const people = SEATS.filter((seat) => ownSteps.some((step) => step.seat === seat));
  return people
    .filter((seat) => review.takeaways[seat])
    .sort((one, other) => (review.accuracy[one] ?? 0) - (review.accuracy[other] ?? 0))
    .map((seat) => {
      const [name, takeaway] = [ui.playerName(view, seat), review.takeaways[seat]];
      return people.length === 1 ? takeaway : t`${name}: ${takeaway}`;
    });
}

/** The overview for a screen reader. */
export function describeOverview(props: ReviewProps): string {
  const { ui, view, review } = props;
  const accuracy = accuracies(props).map(({ name, percent }) => `${name} ${percent}%`);
  const game = { view, overview: review.overview };
  const figures = accuracy.length > 0 && t`Accuracy: ${listed(accuracy)}.`;
  return sentences(ui.summary(game), figures, ...takeaways(props));
}

/** Accuracy, how the game went, and what to learn from it. */
export function OverviewCard(props: ReviewProps): VNode {
  const { ui, view, review } = props;
  const game = { view, overview: review.overview };
  const figures = accuracies(props);
  return (
    <section class="card review-card" aria-label={t`Summary`} tabIndex={0}>
      {figures.length > 0 && (
        <p class="accuracy">
          <span class="soft">{t`Accuracy`}</span>{' '}
          {figures.map(({ name, percent }) => (
            <span key={name}>
              {review.accuracy.length > 1 && name} <strong>{percent}%</strong>{' '}
            </span>
          ))}
        </p>
      )}
      {ui.Figures && <ui.Figures {...game} />}
      <p class={ui.overviewNote ? 'if-roomy' : 'review-summary'}>{ui.summary(game)}</p>
      {takeaways(props).map((takeaway, index) => (
        <p key={takeaway} class={index === 0 ? 'with-symbol' : 'with-symbol if-roomy'}>
          <Icon name="hint" /> <span>{takeaway}</span>
        </p>
      ))}
    </section>
  );
}

/** Who played what, and its grade as a badge and perhaps by name. */
export function StepHeading(props: { step: ReviewStep; player: string; hasGrade: boolean }): VNode {
  const { step, player, hasGrade } = props;
  return (
    <h2 class="step-heading">
      <Badge kind={step.grade} />
      <span>
        <span class="soft">{player}:</span> {step.played}
      </span>{' '}
      {hasGrade && <span class="grade-name">{GRADE_NAMES[step.grade]}</span>}
    </h2>
  );
}

/** A line that the board is playing out, of which so many moves are on show. */
export function LineCard({
  line: { name, description, moves },
  shown,
}: {
  line: Line;
  shown: number;
}): VNode {
  return (
    <section class="card review-card" aria-label={name} tabIndex={0}>
      <h2 class="step-heading">
        {name} <span class="grade-name soft">{t`${shown} of ${moves.length}`}</span>
      </h2>
      <p>{description}</p>
      <p class="soft">{t`The arrows step through it.`}</p>
    </section>
  );
}

/** The best move and its reason, if the move played was worse. */
export function BetterMove({ step }: { step: ReviewStep }): VNode | null {
  if (!hasBetter(step)) return null;
  return (
    <p class="with-symbol">
      <Badge kind="better" />
      <span>
        <strong>{t`Better: ${step.best.move}.`}</strong> {step.best.reason}
      </span>
    </p>
  );
}
