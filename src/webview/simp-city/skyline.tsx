// The strip of city above the main menu.
import type { VNode } from 'preact';
import type { BuildingCode } from '../../engine/simp-city/city';
import type { Picture } from '../../engine/simp-city/view';
import { CityPicture } from './city-picture';

const CODES = 'BCH HSE SHP PRK PRK MON HSE BCH BCH HSE HWY HWY HWY HWY FAC BCH'.split(' ') as BuildingCode[];
const PICTURE: Picture = {
  width: 8,
  height: 2,
  tiles: CODES.map((code) => ({
    code,
    name: code,
    points: null,
    groupPoints: null,
    reason: '',
    text: '',
    isLandmark: false,
    isSpoiled: false,
    isInFullRoad: code === 'HWY',
  })),
  terrain: CODES.map(() => 'land'),
};

/** Decoration only. */
export function Skyline(): VNode {
  return (
    <div class="skyline" aria-hidden="true">
      <CityPicture picture={PICTURE} />
    </div>
  );
}
