// The message line's words on the square that is being looked at.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Square } from '../../../engine/grid';
import type { CityTypes } from '../../../engine/simp-city/game';
import type { Offer } from '../../../engine/simp-city/view/view';
import type { GameScreen } from '../../../extension/protocol';
import { describeSquare } from '../board/describe';

/** It waits until the player looks at another square or offer, so that the news of a move is seen first. */
export function useCaption(
  { view, advice }: GameScreen<CityTypes>,
  offer: Offer | undefined,
  square: Square | null,
): VNode | null {
  const start = useMemo(() => ({ square, offer: offer?.code, hasMoved: false }), [view.turn, view.lastBuilt]);
  start.square ??= square;
  start.hasMoved ||= (square !== null && square !== start.square) || offer?.code !== start.offer;
  if (square === null || !start.hasMoved) return null;
  // A screen reader has the same words from the square's label.
  return <span aria-hidden="true">{describeSquare(view, offer, advice, square)}</span>;
}
