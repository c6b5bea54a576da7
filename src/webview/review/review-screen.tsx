// A game's screen: its table, or the review of it once it is over and the player asks.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Review } from '../../engine/review';
import type { TableScreen } from '../../extension/protocol';
import { Button } from '../controls/button';
import type { GameUi } from '../game-ui';
import { send, sender } from '../shell/host';
import { OpenReview, OVERVIEW, useReviewPlace, type ReviewPlace } from './place';
import { Puzzle } from './puzzle';
import { ReviewPage } from './review-page';
import type { ReviewUi } from './review-ui';
import { puzzlesOf } from './steps';
import { Walkthrough } from './walkthrough';

/** Every game's table is drawn through this, so that no game draws a review of its own. */
export function TableOrReview({ screen, ui }: { screen: TableScreen; ui: GameUi }): VNode {
  const [place, go] = useReviewPlace(screen.id);
  const isOver = screen.outcome !== null;
  // After an undo the game can end another way, which has another review.
  useLayoutEffect(() => void (place && !isOver && go(null)), [isOver]);
  if (place && isOver) return <ReviewScreen screen={screen} ui={ui.review} place={place} go={go} />;
  return (
    <OpenReview.Provider value={() => go(OVERVIEW)}>
      <ui.Table screen={screen} />
    </OpenReview.Provider>
  );
}

interface ReviewScreenProps {
  readonly screen: TableScreen;
  readonly ui: ReviewUi;
  readonly place: ReviewPlace;
  go(place: ReviewPlace | null): void;
}

function ReviewScreen({ screen, ui, place, go }: ReviewScreenProps): VNode {
  const { view, level } = screen;
  const review = screen.review as Review | null;
  const [hasAsked, setAsked] = useState(false);
  // Asked for here and not by the button, since a reload keeps the place but not the review.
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

  const ownSteps = review.steps.filter(({ seat }) => level === null || seat === 0);
  const props = { ui, view, review, ownSteps, go };
  const puzzles = puzzlesOf(ownSteps);
  if (place.name === 'puzzle' && place.number < puzzles.length)
    return <Puzzle key={place.number} {...props} puzzles={puzzles} place={place} />;
  return <Walkthrough {...props} puzzles={puzzles.length} place={place} />;
}

function Waiting({
  screen: { view },
  ui,
  progress = 0,
  isStopped,
  go,
}: Omit<ReviewScreenProps, 'place'> & { progress: number | undefined; isStopped: boolean }): VNode {
  return (
    <ReviewPage
      ui={ui}
      view={view}
      scene="review waiting"
      progress="One moment"
      board={<ui.FinalBoard view={view} />}
      spoken="Going over the game."
      onBack={() => go(null)}
    >
      <div class="card review-card is-waiting">
        <p class="soft">{isStopped ? 'The review has stopped.' : 'Going over the game…'}</p>
        <progress aria-label="Review progress" value={progress} />
        {isStopped && (
          <Button hotkey="X" look="quiet" onPress={sender({ type: 'review' })}>
            Resume
          </Button>
        )}
      </div>
    </ReviewPage>
  );
}
