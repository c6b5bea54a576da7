// The shop, which wants varied neighbours.
import { neighbours, type Square } from '../../grid';
import { counted, listed } from '../../words';
import type { Building } from '../building';
import { emptySquares, type BuildingCode, type City } from '../city';

/** The different types next to a square. */
export function typesBeside(city: City, square: Square): BuildingCode[] {
  const types: BuildingCode[] = [];
  for (const other of neighbours(city, square)) {
    const building = city.cells[other];
    if (building !== null && !types.includes(building)) types.push(building);
  }
  return types;
}

export const shop: Building = {
  code: 'SHP',
  name: 'Shop',
  plural: 'shops',
  rule: () => '1 point per different type of building next to it. Another shop counts as a type.',
  shortRule: () => '1 per different type beside it',
  example: ['BCH SHP SHP', '... HWY HWY'],
  points: (city, square) => typesBeside(city, square).length,
  explain(city, square, nounOf) {
    const types = typesBeside(city, square);
    return types.length > 0
      ? `It is next to ${counted(types.length, 'type')}: ${listed(types.map(nounOf))}.`
      : 'No building is next to it.';
  },
  progress(city) {
    const most = Math.max(0, ...emptySquares(city).map((square) => typesBeside(city, square).length));
    return most > 0 ? `up to ${counted(most, 'type')} beside` : 'no neighbours yet';
  },
};
