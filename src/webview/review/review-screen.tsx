// A game's screen: its board, or the review of it once it is over and the player asks.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Review } from '../../engine/review';
import { t } from '../../engine/words';
import type { GameScreen } from '../../extension/protocol';
import { Button } from '../controls/button';
import type { GameUi } from '../game-ui';
import { send, sender } from '../shell/host';
import { OpenReview, OVERVIEW, useReviewRoute, type ReviewRoute } from './route';
import { Puzzle } from './puzzle';
import { ReviewPage } from './review-page';
import type { ReviewUi } from './review-ui';
import { Walkthrough } from './walkthrough';

/** Every game's screen is drawn through this, so that no game draws a review of its own. */
export function GameOrReview({ screen, ui }: { screen: GameScreen; ui: GameUi }): VNode {
  const [route, go] = useReviewRoute(screen.id);
  const isOver = screen.outcome !== null;
  // After an undo the game can end another way, which has another review.
  useLayoutEffect(() => void (route && !isOver && go(null)), [isOver]);
  if (route && isOver) return <ReviewScreen screen={screen} ui={ui.review} route={route} go={go} />;
  return (
    <OpenReview.Provider value={() => go(OVERVIEW)}>
      <ui.GameScreen screen={screen} />
    </OpenReview.Provider>
  );
}

interface ReviewScreenProps {
  readonly screen: GameScreen;
  readonly ui: ReviewUi;
  readonly route: ReviewRoute;
  go(route: ReviewRoute | null): void;
}

function ReviewScreen({ screen, ui, route, go }: ReviewScreenProps): VNode {
  const { view, level } = screen;
  const review = screen.review as Review | null;
  const [hasAsked, setAsked] = useState(false);
  // Asked for here and not by the button, since a reload keeps the route but not the review.
  useLayoutEffect(() => send({ type: 'review' }, { accepted: () => setAsked(true) }), []);
  if (review?.progress !== 1)
    return (
      <Waiting
        screen={screen}
        ui={ui}
        go={go}
        progress={review?.progress}
        isStopped={hasAsked && !screen.thinking}
      />
    );

  const ownSteps = review.steps.filter(({ seat, isPasted }) => !isPasted && (level === null || seat === 0));
  const props = { ui, view, review, ownSteps, go };
  const puzzles = review.steps.filter(({ index }) => review.puzzles.includes(index));
  if (route.name === 'puzzle' && route.number < puzzles.length)
    return <Puzzle key={route.number} {...props} puzzles={puzzles} route={route} />;
  return <Walkthrough {...props} puzzles={puzzles.length} route={route} />;
}

function Waiting({
  screen: { view },
  ui,
  progress = 0,
  isStopped,
  go,
}: Omit<ReviewScreenProps, 'route'> & { progress: number | undefined; isStopped: boolean }): VNode {
  return (
    <ReviewPage
      ui={ui}
      view={view}
      scene="review waiting"
      progress={t`One moment`}
      board={<ui.FinalBoard view={view} />}
      spoken={t`Going over the game…`}
      onBack={() => go(null)}
    >
      <div class="card review-card is-waiting">
        <p class="soft">{isStopped ? t`The review has stopped.` : t`Going over the game…`}</p>
        <progress aria-label={t`Review progress`} value={progress} />
        {isStopped && (
          <Button hotkey="X" look="quiet" onPress={sender({ type: 'review' })}>
            {t`Resume`}
          </Button>
        )}
      </div>
    </ReviewPage>
  );
}
