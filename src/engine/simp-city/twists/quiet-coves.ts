// Quiet coves: a beach wants a stretch of shore to itself.
import { around, formatSquare, type Square } from '../../grid';
import { capitalised, listed, t } from '../../words';
import type { Twist } from '../building';
import { isShore, landAmong, type BuildingCode, type City } from '../city';

const isNoisy = (code: BuildingCode | null): boolean => code === 'BCH' || code === 'FAC' || code === 'HWY';

/** "beach, factory, or highway", without those that are not in play. */
function noisyIn(inPlay: readonly BuildingCode[]): string {
  const nouns = [t`beach`, inPlay.includes('FAC') && t`factory`, inPlay.includes('HWY') && t`highway`];
  return listed(
    nouns.filter((noun) => noun !== false),
    'disjunction',
  );
}

const noiseAround = (city: City, square: Square): Square | undefined =>
  around(city, square).find((other) => isNoisy(city.cells[other]));

const isCove = (city: City, square: Square): boolean =>
  isShore(city, square) && noiseAround(city, square) === undefined;

export const quietCoves: Twist = {
  id: 'quiet-coves',
  name: t`Quiet coves`,
  code: 'BCH',
  rule: (inPlay) =>
    t`A beach scores 6 on the shore if no ${noisyIn(inPlay)} touches it, even diagonally. Otherwise 1.`,
  shortRule: (inPlay) =>
    t`6 on the sandy shore if no ${noisyIn(inPlay)} touches it, even diagonally. Otherwise 1.`,
  example: ['BCH ... BCH', '... ... BCH'],
  points: (city, square) => (isCove(city, square) ? 6 : 1),
  explain(city, square, nounOf) {
    if (!isShore(city, square)) return t`It is not on the shore.`;
    const noise = noiseAround(city, square) ?? -1;
    const code = city.cells[noise];
    return code
      ? capitalised(t`${nounOf(code).the} at ${formatSquare(city, noise)} touches it.`)
      : t`It is on a quiet stretch of shore.`;
  },
  looksAt: (city, square) => landAmong(city, around(city, square)),
};
