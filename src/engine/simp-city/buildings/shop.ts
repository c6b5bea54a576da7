// The shop, which wants varied neighbours.
import { neighbours, type Square } from '../../grid';
import { listed, plural, t } from '../../words';
import type { Building } from '../building';
import { landBeside, type BuildingCode, type City } from '../city';

/** The different types next to a square. */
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
  noun: { name: t`Shop`, a: t`a Shop`, the: t`the Shop`, plural: t`Shops` },
  rule: () => t`1 point per different type of building next to it. Another shop counts as a type.`,
  shortRule: () => t`1 per different type of building next to it.`,
  example: ['BCH SHP SHP', '... HWY HWY'],
  points: (city, square) => typesBeside(city, square).length,
  explain(city, square, nounOf) {
    const types = typesBeside(city, square);
    const names = listed(types.map((code) => nounOf(code).name));
    return types.length > 0
      ? plural(
          types.length,
          t`It is next to ${types.length} type: ${names}.`,
          t`It is next to ${types.length} types: ${names}.`,
        )
      : t`No building is next to it.`;
  },
  looksAt: landBeside,
};
