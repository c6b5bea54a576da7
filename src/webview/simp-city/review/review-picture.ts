// Puts a review's cities together from the tiles that it sends once.
import type { CityOverview, TileIndexes } from '../../../engine/simp-city/coach/advice';
import type { Picture } from '../../../engine/simp-city/view/view';

/** The city with these of the overview's tiles. */
export function pictureFrom(indexes: TileIndexes, { picture, tiles }: CityOverview): Picture {
  return { ...picture, tiles: indexes.map((index) => tiles[index] ?? null) };
}
