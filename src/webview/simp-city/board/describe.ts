// A square of the city in words, for its label and for the message line.
import { formatSquare, type Square } from '../../../engine/grid';
import type { CityAdvice } from '../../../engine/simp-city/coach/advice';
import type { CityView, Offer } from '../../../engine/simp-city/view/view';

/** "+3" or "−1". */
export const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`);

/** What the board draws of a turn. */
export type BoardView = Pick<CityView, 'picture' | 'corners'>;

function describeContent(
  view: BoardView,
  offer: Offer | undefined,
  advice: CityAdvice | null,
  square: Square,
): string {
  const [tile, terrain] = [view.picture.tiles[square], view.picture.terrain[square]];
  if (tile) return tile.text;
  if (terrain !== 'land') return `${terrain}. Nothing can be built here.`;
  const empty = view.corners.includes(square) ? 'empty, a corner.' : 'empty.';
  const preview = offer?.previews.find((each) => each.square === square);
  if (!offer || !preview) return `${empty} It is not next to a building yet.`;
  const build = advice?.builds.find((each) => each.square === square && each.building === offer.code);
  return `${empty} ${preview.text}${build ? ` Estimated final score ${build.expected.toFixed(1)}.` : ''}`;
}

/** The square's name, its content, and how it scores or would score: "B2, House, 2 points. …". */
export function describeSquare(
  view: BoardView,
  offer: Offer | undefined,
  advice: CityAdvice | null,
  square: Square,
): string {
  return `${formatSquare(view.picture, square)}, ${describeContent(view, offer, advice, square)}`;
}
