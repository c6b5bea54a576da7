// The house, which scores by its neighbours unless one is a factory.
import { neighbours, type Square } from '../../grid';
import { listed, plural, sentences, t } from '../../words';
import type { Building } from '../building';
import { countBeside, landBeside, type BuildingCode, type City } from '../city';

/** Whether a house on this square is, or would be, held to 1 point by a factory. */
export const isSpoiled = (city: City, square: Square): boolean => countBeside(city, square, 'FAC') > 0;

function gainsIn(inPlay: readonly BuildingCode[]): string {
  if (inPlay.includes('BCH'))
    return inPlay.includes('SHP')
      ? t`2 per beach and 1 per house or shop next to it.`
      : t`2 per beach and 1 per house next to it.`;
  return inPlay.includes('SHP') ? t`1 per house or shop next to it.` : t`1 per house next to it.`;
}

export const house: Building = {
  code: 'HSE',
  noun: { name: t`House`, a: t`a House`, the: t`the House`, plural: t`Houses` },
  rule: (inPlay) =>
    sentences(
      inPlay.includes('SHP') ? t`1 point per house or shop next to it.` : t`1 point per house next to it.`,
      inPlay.includes('BCH') && t`2 per beach next to it.`,
      inPlay.includes('FAC') && t`Next to a factory, always 1.`,
    ),
  shortRule: (inPlay) =>
    sentences(gainsIn(inPlay), inPlay.includes('FAC') && t`Next to a factory, always 1.`),
  example: ['BCH HSE HSE', '... SHP FAC'],
  points(city, square) {
    let points = 0;
    for (const other of neighbours(city, square)) {
      const building = city.cells[other];
      if (building === 'FAC') return 1;
      if (building === 'BCH') points += 2;
      else if (building === 'HSE' || building === 'SHP') points += 1;
    }
    return points;
  },
  explain(city, square) {
    const [factories, houses, shops, beaches] = (['FAC', 'HSE', 'SHP', 'BCH'] as const).map((code) =>
      countBeside(city, square, code),
    );
    if (factories > 0) return t`It is next to a factory, so it scores exactly 1.`;
    const reasons = [
      houses > 0 && plural(houses, t`${houses} house (+${houses})`, t`${houses} houses (+${houses})`),
      shops > 0 && plural(shops, t`${shops} shop (+${shops})`, t`${shops} shops (+${shops})`),
      beaches > 0 &&
        plural(beaches, t`${beaches} beach (+${2 * beaches})`, t`${beaches} beaches (+${2 * beaches})`),
    ].filter((reason) => reason !== false);
    return reasons.length > 0 ? t`It is next to ${listed(reasons)}.` : t`Nothing next to it gives it points.`;
  },
  looksAt: landBeside,
};
