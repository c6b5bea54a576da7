// A square of the city in words, for its label and for the message line.
import { formatSquare, type Square } from '../../../engine/grid';
import type { CityAdvice } from '../../../engine/simp-city/coach/advice';
import type { CityView, Offer } from '../../../engine/simp-city/view/view';

/** "+3" or "−1". */
export const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`);

/** Whether a square is pointed out as a corner, as it is while a monument is on offer. */
export function isMarkedCorner({ offers, corners }: CityView, square: Square): boolean {
  return offers.some(({ code }) => code === 'MON') && corners.includes(square);
}

function describeContent(
  view: CityView,
  offer: Offer | undefined,
  advice: CityAdvice | null,
  square: Square,
): string {
  const [tile, terrain] = [view.picture.tiles[square], view.picture.terrain[square]];
  if (tile) return tile.text;
  if (terrain !== 'land') return `${terrain}. Nothing can be built here.`;
  const empty = isMarkedCorner(view, square) ? 'empty, a corner.' : 'empty.';
  const preview = offer?.previews.find((each) => each.square === square);
  if (!offer || !preview) return `${empty} It is not next to a building yet.`;
  const build = advice?.builds.find((each) => each.square === square && each.building === offer.code);
  return `${empty} ${preview.text}${build ? ` Estimated final score ${build.expected.toFixed(1)}.` : ''}`;
}

/** The square's name, its content, and how it scores or would score: "B2, House, 2 points. …". */
export function describeSquare(
  view: CityView,
  offer: Offer | undefined,
  advice: CityAdvice | null,
  square: Square,
): string {
  return `${formatSquare(view.picture, square)}, ${describeContent(view, offer, advice, square)}`;
}
