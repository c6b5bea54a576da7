// The list of twists.
import type { Twist } from '../building';
import type { City } from '../city';
import { cornerShops } from './corner-shops';
import { industrialEstate } from './industrial-estate';
import { marketStalls } from './market-stalls';
import { northSouth } from './north-south';
import { plazas } from './plazas';
import { pocketParks } from './pocket-parks';
import { quietCoves } from './quiet-coves';
import { semiDetached } from './semi-detached';
import { sightLines } from './sight-lines';
import { threes } from './threes';

/** Game codes name a twist by its place here, so add new ones at the end. */
export const TWISTS: readonly Twist[] = [
  quietCoves,
  industrialEstate,
  semiDetached,
  cornerShops,
  marketStalls,
  northSouth,
  pocketParks,
  threes,
  sightLines,
  plazas,
];

/** The twist with this ID, if there is one. */
export const findTwist = (id: string | undefined): Twist | undefined =>
  TWISTS.find((twist) => twist.id === id);

/** The city under the twist with this ID, or as it is if there is none. */
export function withTwist(city: City, id: string | undefined): City {
  const twist = findTwist(id);
  return twist ? { ...city, twist } : city;
}
