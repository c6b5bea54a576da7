// The frame of every screen in a review, and what those screens are given.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Review, ReviewStep } from '../../engine/review';
import { t } from '../../engine/words';
import { Button } from '../controls/button';
import { BackButton } from '../screens/page';
import { sender } from '../shell/host';
import { BoardPage } from '../game-screen/board-page';
import type { ReviewRoute } from './route';
import type { ReviewUi } from './review-ui';
import './review.css';

/** A review that has its steps, with the game that it is of. */
export interface ReviewProps {
  readonly ui: ReviewUi;
  readonly view: unknown;
  readonly review: Review;
  /** The steps that a person played. */
  readonly ownSteps: readonly ReviewStep[];
  go(route: ReviewRoute): void;
}

interface ReviewPageProps extends Pick<ReviewProps, 'ui' | 'view'> {
  readonly scene: string;
  readonly progress: string;
  readonly board: ComponentChildren;
  /** What a screen reader is told, each time that it changes. */
  readonly spoken: string;
  readonly children: ComponentChildren;
  onBack(): void;
}

/** The board beside or over a panel, with a way to the rules and a way back. */
export function ReviewPage({
  ui,
  view,
  progress,
  spoken,
  children,
  onBack,
  ...page
}: ReviewPageProps): VNode {
  return (
    <BoardPage
      {...page}
      class={`review ${ui.class}`}
      size={ui.size(view)}
      title={
        <>
          <span class="game-title">{t`Review`} · </span>
          <small>{progress}</small>
        </>
      }
      corner={
        <div class="review-corner">
          <Button hotkey="?" look="quiet" onPress={sender({ type: 'help' })}>
            {t`Rules`}
          </Button>
          <BackButton onPress={onBack} />
        </div>
      }
    >
      {children}
      <Announcer text={spoken} />
    </BoardPage>
  );
}

/** A screen reader hears only what changes in a region, so the first words wait until the region is there. */
function Announcer({ text }: { text: string }): VNode {
  const [isMounted, setMounted] = useState(false);
  useEffect(() => setMounted(true), []);
  return (
    <p class="visually-hidden review-spoken" role="status">
      {isMounted && text}
    </p>
  );
}

/** Starts a review that has stopped again. */
export function ResumeButton(): VNode {
  return (
    <Button hotkey="X" look="quiet" onPress={sender({ type: 'review' })}>
      {t`Resume`}
    </Button>
  );
}

/** Starts a practice game from just before a move. */
export function RetryButton({ moves }: { moves: number }): VNode {
  return (
    <Button hotkey="A" onPress={sender({ type: 'retry', moves })}>
      {moves === 0 ? t`Try again` : t`Try again from here`}
    </Button>
  );
}
