// Quiet coves: a beach wants a stretch of shore to itself.
import { around, formatSquare, type Square } from '../../grid';
import { counted } from '../../words';
import type { Twist } from '../building';
import { emptySquares, isShore, type BuildingCode, type City } from '../city';

const isNoisy = (code: BuildingCode | null): boolean => code === 'BCH' || code === 'FAC' || code === 'HWY';

/** "beach, factory or highway", without those that are not in play. */
function noisyIn(inPlay: readonly BuildingCode[]): string {
  if (inPlay.includes('FAC'))
    return inPlay.includes('HWY') ? 'beach, factory or highway' : 'beach or factory';
  return inPlay.includes('HWY') ? 'beach or highway' : 'beach';
}

const noiseAround = (city: City, square: Square): Square | undefined =>
  around(city, square).find((other) => isNoisy(city.cells[other]));

const isCove = (city: City, square: Square): boolean =>
  isShore(city, square) && noiseAround(city, square) === undefined;

export const quietCoves: Twist = {
  id: 'quiet-coves',
  name: 'Quiet coves',
  code: 'BCH',
  rule: (inPlay) =>
    `A beach scores 6 on the shore if no ${noisyIn(inPlay)} touches it, even diagonally. Otherwise 1.`,
  shortRule: (inPlay) => `6 on shore, no ${noisyIn(inPlay)} near`,
  example: ['BCH ... BCH', '... ... BCH'],
  points: (city, square) => (isCove(city, square) ? 6 : 1),
  explain(city, square, nounOf) {
    if (!isShore(city, square)) return 'It is not on the shore.';
    const noise = noiseAround(city, square) ?? -1;
    const code = city.cells[noise];
    return code
      ? `The ${nounOf(code)} at ${formatSquare(city, noise)} touches it.`
      : 'It is on a quiet stretch of shore.';
  },
  progress(city) {
    const { length } = emptySquares(city).filter((square) => isCove(city, square));
    return length > 0 ? `${counted(length, 'quiet square')} free` : 'no quiet shore left';
  },
};
