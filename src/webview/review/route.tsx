// Where the player is in a review. The host knows only that it is open.
import type { VNode } from 'preact';
import { t } from '../../engine/words';
import { Button } from '../controls/button';
import { send } from '../shell/host';
import { forget, useRemembered } from '../shell/use-remembered';
import type { Attempt, LineRoute } from './review-ui';

export interface PuzzleRoute {
  readonly name: 'puzzle';
  /** Counts from 0. */
  readonly number: number;
  readonly attempt: Attempt | null;
  readonly isAnswered: boolean;
  /** How many have been solved so far. */
  readonly solved: number;
}

export type ReviewRoute =
  /** `solved` is set on the way back from the last puzzle. */
  | { readonly name: 'overview'; readonly solved?: number }
  /** `index` is the step's own. */
  | { readonly name: 'step'; readonly index: number; readonly line?: LineRoute }
  | PuzzleRoute;

export const OVERVIEW: ReviewRoute = { name: 'overview' };

/** The route in the review of the game with this ID. */
export function useReviewRoute(id: string): [ReviewRoute, (route: ReviewRoute) => void] {
  return useRemembered('review', id, OVERVIEW);
}

/** The start of a puzzle. */
export function puzzleRoute(number: number, solved: number): PuzzleRoute {
  return { name: 'puzzle', number, attempt: null, isAnswered: false, solved };
}

function openReview(): void {
  forget('review');
  send({ type: 'review' });
}

/** For a game's ending. It opens the review on its summary. */
export function ReviewButton(): VNode {
  return (
    <Button hotkey="R" onPress={openReview}>
      {t`Review`}
    </Button>
  );
}
