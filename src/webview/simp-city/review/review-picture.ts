// Puts a reviewed turn's city together from the tiles that the review sends once.
import type { CityOverview, TurnDetail } from '../../../engine/simp-city/coach/advice';
import type { Picture } from '../../../engine/simp-city/view/view';

/** The city as the turn began. */
export function pictureBefore({ tiles }: TurnDetail, overview: CityOverview): Picture {
  return { ...overview.player.picture, tiles: tiles.map((index) => overview.tiles[index] ?? null) };
}
