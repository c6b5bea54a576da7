// The building that has just been played, until the host answers.
import type { VNode } from 'preact';
import { columnOf, parseSquare, rowOf } from '../../../engine/grid';
import type { Offer, Picture } from '../../../engine/simp-city/view/view';
import { usePendingMove } from '../../game-screen/play-move';
import { groundOf, tileImage } from '../art/tile-art';
import './city.css';

/** It lies over its square, so that nothing else is drawn again for the next frame. */
export function PendingBuild({
  picture,
  offers,
}: {
  picture: Picture;
  offers: readonly Offer[];
}): VNode | null {
  const [code, ...place] = usePendingMove()?.split(' ') ?? [];
  const previews = offers.find((offer) => offer.code === code)?.previews;
  const parsed = previews && parseSquare(picture, place.join(' '));
  if (!parsed?.ok || !previews?.some(({ square }) => square === parsed.value)) return null;
  const square = parsed.value;
  return (
    <img
      class="pending-build"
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
