// A square of the city in words, for its label and for the message line.
import { formatSquare, type Square } from '../../../engine/grid';
import type { CityAdvice } from '../../../engine/simp-city/coach/advice';
import type { CityView, Offer } from '../../../engine/simp-city/view/view';
import { sentences, series, t } from '../../../engine/words';

export const TERRAIN_NAMES = { land: t`empty`, water: t`water`, rock: t`rock` };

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
  if (terrain !== 'land') return t`${TERRAIN_NAMES[terrain]}. Nothing can be built here.`;
  const empty = view.corners.includes(square) ? t`empty, a corner.` : t`empty.`;
  const preview = offer?.previews.find((each) => each.square === square);
  if (!offer || !preview) return sentences(empty, t`It is not next to a building yet.`);
  const build = advice?.builds.find((each) => each.square === square && each.building === offer.code);
  return sentences(empty, preview.text, build && t`Expected final score: ${Math.round(build.expected)}.`);
}

/** What the message line adds for the square that is pointed at: what its corner mark means. */
export function describeMark({ picture, corners }: BoardView, square: Square): string | false {
  return (
    !picture.tiles[square] &&
    corners.includes(square) &&
    t`Purple marks a corner: it has water or the edge on both sides.`
  );
}

/** The square's name, its content, and how it scores or would score: "B2, House, 2 points. …". */
export function describeSquare(
  view: BoardView,
  offer: Offer | undefined,
  advice: CityAdvice | null,
  square: Square,
): string {
  return series(formatSquare(view.picture, square), describeContent(view, offer, advice, square));
}
