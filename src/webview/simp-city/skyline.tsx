// The strip of city above the main menu.
import type { VNode } from 'preact';
import { CityPicture } from './city-picture';

const CODES = 'BCH HSE SHP PRK PRK MON HSE BCH BCH HSE HWY HWY HWY HWY FAC BCH'.split(' ');
const PICTURE = {
  width: 8,
  height: 2,
  tiles: CODES.map((code) => ({ code, name: code, points: null, reason: '' })),
};

/** Decoration only. */
export function Skyline(): VNode {
  return (
    <div class="skyline" aria-hidden="true">
      <CityPicture picture={PICTURE} />
    </div>
  );
}
