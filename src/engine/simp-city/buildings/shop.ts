// The shop, which wants varied neighbours.
import { neighbours, type Square } from '../../grid';
import { counted, listed } from '../../words';
import type { Building } from '../building';
import type { BuildingCode, City } from '../city';

function typesBeside(city: City, square: Square): BuildingCode[] {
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
  rule: '1 point per different type of building next to it. Another shop counts as a type.',
  example: ['BCH SHP SHP', '... HWY HWY'],
  points: (city, square) => typesBeside(city, square).length,
  explain(city, square) {
    const types = typesBeside(city, square);
    return types.length > 0
      ? `It is next to ${counted(types.length, 'type')}: ${listed(types)}.`
      : 'Nothing is next to it.';
  },
};
