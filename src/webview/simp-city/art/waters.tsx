// What each square of water shows: one boat for the map, a few other sights, and waves.
import type { VNode } from 'preact';
import { allSquares, columnOf, rowOf, type Square } from '../../../engine/grid';
import type { Picture } from '../../../engine/simp-city/view/view';
import { hashOf, LANDSCAPES, type Landscape, type Sight } from './landscapes';
import { beside, isWater, SIDES, STEPS, type Side } from './plot';
import { ROUND } from './scenery';
import { SIGHTS } from './sights';

const WAVES = [
  'M-18-6q5 5 10 0q5 5 10 0M0 10q5 5 10 0q5 5 10 0',
  'M-10 2q5 5 10 0q5 5 10 0',
  'M-2-9q5 5 10 0q5 5 10 0M-17 8q5 5 10 0',
];
/** Besides the boat. More would take the eye from the city. */
const MOST_SIGHTS = 2;
/** How far a sight keeps from a bank. */
const CLEARANCE = 7;

/** The sides of a square of water that have land. */
const banksOf = (picture: Picture, square: Square): Side[] =>
  SIDES.filter((side) => !isWater(picture, beside(picture, square, side) ?? square));

/** The boat takes the most open water, and no two sights are neighbours. */
function placeSights(picture: Picture, waters: readonly Square[], landscape: Landscape): Map<Square, Sight> {
  const luck = Math.floor(hashOf(picture, picture.terrain) / LANDSCAPES.length);
  const banks = (square: Square): number => banksOf(picture, square).length;
  const shuffle = (square: Square): number => ((square + 1) * (luck + 3)) % 11;
  const sights = new Map<Square, Sight>();
  for (const square of [...waters].sort((a, b) => banks(a) - banks(b) || shuffle(a) - shuffle(b))) {
    if (sights.size > MOST_SIGHTS || SIDES.some((side) => sights.has(beside(picture, square, side) ?? -1)))
      continue;
    const kinds =
      banks(square) > 2 ? landscape.inPonds : sights.size === 0 ? landscape.boats : landscape.atSea;
    const unseen = kinds.filter((kind) => ![...sights.values()].includes(kind));
    if (unseen.length > 0) sights.set(square, unseen[luck % unseen.length]);
  }
  return sights;
}

/** Drawn over the sea. */
export function Waters({ picture, landscape }: { picture: Picture; landscape: Landscape }): VNode {
  const waters = allSquares(picture).filter((square) => isWater(picture, square));
  const sights = placeSights(picture, waters, landscape);
  return (
    <>
      {waters.map((square) => {
        const [column, row] = [columnOf(picture, square), rowOf(picture, square)];
        const [x, y] = [column, row].map((place, axis) =>
          banksOf(picture, square).reduce(
            (sum, side) => sum - CLEARANCE * STEPS[side][axis],
            100 * place + 50,
          ),
        );
        const sight = sights.get(square);
        const size = sight && banksOf(picture, square).length < 3 ? 1.2 : 1;
        const facing = 2 * column < picture.width ? 1 : -1;
        return (
          <g key={square} transform={`translate(${x} ${y}) scale(${facing * size} ${size})`}>
            {sight ? (
              SIGHTS[sight]()
            ) : (
              <path
                d={WAVES[(column + 2 * row) % WAVES.length]}
                {...ROUND}
                stroke={landscape.water.shallows}
                stroke-width="2.5"
              />
            )}
          </g>
        );
      })}
    </>
  );
}
