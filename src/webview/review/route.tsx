// Whether a finished game is being reviewed, and where the player is in its review.
import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { t } from '../../engine/words';
import { Button } from '../controls/button';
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

/** The route in the review of the game with this ID, or null while its ending is on show. */
export function useReviewRoute(id: string): [ReviewRoute | null, (route: ReviewRoute | null) => void] {
  return useRemembered<ReviewRoute | null>('review', id, null);
}

/** Makes the game open on its ending next time. */
export const leaveReview = (): void => forget('review');

/** The start of a puzzle. */
export function puzzleRoute(number: number, solved: number): PuzzleRoute {
  return { name: 'puzzle', number, attempt: null, isAnswered: false, solved };
}

export const OpenReview = createContext(() => {});

/** For a game's ending. */
export function ReviewButton(): VNode {
  return (
    <Button hotkey="R" onPress={useContext(OpenReview)}>
      {t`Review`}
    </Button>
  );
}
