// The strip of city above the main menu.
import type { VNode } from 'preact';
import type { BuildingCode } from '../../engine/simp-city/city';
import type { Picture } from '../../engine/simp-city/view';
import { CityPicture, unscoredTile } from './city-picture';

const SQUARES: readonly (BuildingCode | 'water' | 'rock')[] = [
  ...(['water', 'BCH', 'HSE', 'SHP', 'PRK', 'PRK', 'MON', 'rock'] as const),
  ...(['BCH', 'HSE', 'HWY', 'HWY', 'HWY', 'FAC', 'water', 'BCH'] as const),
];
const PICTURE: Picture = {
  width: 8,
  height: 2,
  tiles: SQUARES.map((square) =>
    square === 'water' || square === 'rock'
      ? null
      : { ...unscoredTile(square), isInFullRoad: square === 'HWY' },
  ),
  terrain: SQUARES.map((square) => (square === 'water' || square === 'rock' ? square : 'land')),
};

/** Decoration only. */
export function Skyline(): VNode {
  return (
    <div class="skyline" aria-hidden="true">
      <CityPicture picture={PICTURE} />
    </div>
  );
}
