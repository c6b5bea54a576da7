// A square of the city in words, for its label and for the message line.
import { formatSquare, type Square } from '../../engine/grid';
import type { CityAdvice } from '../../engine/simp-city/advice';
import type { CityView, Offer, Picture, Preview, Tile } from '../../engine/simp-city/view';
import { counted } from '../../engine/words';

/** "+3" or "−1". */
export const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`);
const describeTile = (tile: Tile): string =>
  `${tile.name}, ${counted(tile.points ?? 0, 'point')}. ${tile.reason}`;

function describePreview(picture: Picture, offer: Offer, { gain, changes }: Preview): string {
  const own = gain - changes.reduce((sum, [, change]) => sum + change, 0);
  const others = changes.map(([square, change]) => `${formatSquare(picture, square)} ${signed(change)}`);
  const effect = gain < 0 ? `loses ${counted(-gain, 'point')}` : `adds ${counted(gain, 'point')}`;
  return `A ${offer.name} here ${effect}${others.length > 0 ? `: ${own} of its own, ${others.join(', ')}` : ''}.`;
}

function describeContent(
  { picture }: CityView,
  offer: Offer | undefined,
  advice: CityAdvice | null,
  square: Square,
): string {
  const tile = picture.tiles[square];
  if (tile) return describeTile(tile);
  const preview = offer?.previews.find((each) => each.square === square);
  if (!offer || !preview) return 'empty. It is not next to a building yet.';
  const build = advice?.builds.find((each) => each.square === square && each.building === offer.code);
  const estimate = build ? ` Estimated final score ${build.expected.toFixed(1)}.` : '';
  return `empty. ${describePreview(picture, offer, preview)}${estimate}`;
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
