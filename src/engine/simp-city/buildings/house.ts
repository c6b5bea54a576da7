// The house, which likes company and hates smoke.
import { neighbours } from '../../grid';
import { counted, listed } from '../../words';
import type { Building } from '../building';
import { countBeside } from '../city';

export const house: Building = {
  code: 'HSE',
  name: 'House',
  rule: '1 point per house or shop next to it, and 2 per beach. Next to a factory, always 1.',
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
    const [factories, houses, shops, beaches] = ['FAC', 'HSE', 'SHP', 'BCH'].map((code) =>
      countBeside(city, square, code),
    );
    if (factories > 0) return 'It is next to a factory, so it scores exactly 1.';
    const reasons = [
      houses > 0 && `${counted(houses, 'house')} (+${houses})`,
      shops > 0 && `${counted(shops, 'shop')} (+${shops})`,
      beaches > 0 && `${counted(beaches, 'beach', 'beaches')} (+${2 * beaches})`,
    ].filter((reason) => reason !== false);
    return reasons.length > 0
      ? `It is next to ${listed(reasons)}.`
      : 'No house, shop or beach is next to it.';
  },
};
