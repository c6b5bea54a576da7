// A game's screen: its board, or the review of it once it is over and the player asks.
import type { VNode } from 'preact';
import type { Review } from '../../engine/review';
import { t } from '../../engine/words';
import type { GameScreen } from '../../extension/protocol';
import type { GameUi } from '../game-ui';
import { sender } from '../shell/host';
import { useReviewRoute } from './route';
import { Puzzle } from './puzzle';
import { ResumeButton, ReviewPage } from './review-page';
import type { ReviewUi } from './review-ui';
import { Walkthrough } from './walkthrough';

/** Every game's screen is drawn through this, so that no game draws a review of its own. */
export function GameOrReview({ screen, ui }: { screen: GameScreen; ui: GameUi }): VNode {
  return screen.isReviewing ? (
    <ReviewScreen screen={screen} ui={ui.review} />
  ) : (
    <ui.GameScreen screen={screen} />
  );
}

function ReviewScreen({ screen, ui }: { screen: GameScreen; ui: ReviewUi }): VNode {
  const { view, level } = screen;
  const [route, go] = useReviewRoute(screen.id);
  const review = screen.review as Review | null;
  const isStopped = !screen.thinking && review?.progress !== 1;
  if (!review?.steps.length)
    return <Waiting view={view} ui={ui} progress={review?.progress ?? 0} isStopped={isStopped} />;

  const ownSteps = review.steps.filter(({ seat, isPasted }) => !isPasted && (level === null || seat === 0));
  const props = { ui, view, review, ownSteps, go };
  const puzzles = review.steps.filter(({ index }) => review.puzzles.includes(index));
  if (route.name === 'puzzle' && route.number < puzzles.length)
    return <Puzzle key={route.number} {...props} puzzles={puzzles} route={route} />;
  return <Walkthrough {...props} puzzles={puzzles.length} route={route} isStopped={isStopped} />;
}

interface WaitingProps {
  readonly view: unknown;
  readonly ui: ReviewUi;
  readonly progress: number;
  readonly isStopped: boolean;
}

function Waiting({ view, ui, progress, isStopped }: WaitingProps): VNode {
  return (
    <ReviewPage
      ui={ui}
      view={view}
      scene="review waiting"
      progress={t`One moment`}
      board={<ui.FinalBoard view={view} />}
      spoken={t`Going over the game…`}
      onBack={sender({ type: 'back' })}
    >
      <div class="card review-card is-waiting">
        <p class="soft">{isStopped ? t`The review has stopped.` : t`Going over the game…`}</p>
        <progress aria-label={t`Review progress`} value={progress} />
        {isStopped && <ResumeButton />}
      </div>
    </ReviewPage>
  );
}
