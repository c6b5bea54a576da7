// The building that has just been played, until the host answers.
import type { VNode } from 'preact';
import { columnOf, parseSquare, rowOf, type Square } from '../../../engine/grid';
import type { Offer, Picture } from '../../../engine/simp-city/view/view';
import { usePendingMove } from '../../game-screen/play-move';
import { groundOf, tileImage } from '../art/tile-art';
import './city.css';

interface PendingBuildProps {
  readonly picture: Picture;
  readonly offer: Offer;
  /** The square that is pointed at. */
  readonly pointed: Square | null;
}

/** It waits unseen over the ghost, in a layer of its own, so the frame after the key has nothing to lay out or paint. */
export function PendingBuild({ picture, offer, pointed }: PendingBuildProps): VNode | null {
  const move = usePendingMove();
  const [code, ...place] = move?.split(' ') ?? [offer.code];
  const played = move === null ? null : parseSquare(picture, place.join(' '));
  const square = played ? (played.ok ? played.value : null) : pointed;
  // Both offers can be built on the same squares.
  if (square === null || !offer.previews.some((preview) => preview.square === square)) return null;
  return (
    <img
      class={played ? 'next-build pending-build' : 'next-build'}
      src={tileImage(picture, square, code).url}
      alt=""
      style={{
        '--x': columnOf(picture, square),
        '--y': rowOf(picture, square),
        background: groundOf(picture, code),
      }}
    />
  );
}
