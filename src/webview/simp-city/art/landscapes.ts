// The landscapes that a map chooses among: each has its own greens, water, rock, trees and sights.
import type { Size } from '../../../engine/grid';

export interface TreeKind {
  readonly shape: 'round' | 'pine' | 'palm';
  /** The shaded and the lit leaves, for each of the trees that grow there. */
  readonly leaves: readonly (readonly [shaded: string, lit: string])[];
}

export type Boat = 'sailboat' | 'steamer' | 'trawler' | 'outrigger' | 'junk' | 'rowboat';
export type Sight =
  Boat | 'whale' | 'iceberg' | 'dolphin' | 'turtle' | 'ducks' | 'koi' | 'lilies' | 'buoy' | 'seal';

export interface Landscape {
  readonly name: string;
  /** From the darkest: under parks, between squares, on an empty square, and round a building. */
  readonly greens: Readonly<Record<'lawn' | 'meadow' | 'field' | 'grass', string>>;
  readonly flowers: string;
  readonly water: Readonly<Record<'shallows' | 'sea' | 'deeps', string>>;
  readonly rock: Readonly<Record<'lit' | 'shaded' | 'scree', string>>;
  readonly crag: 'peak' | 'snowy' | 'volcano' | 'mesa' | 'pillar';
  readonly tree: TreeKind;
  readonly boats: readonly Boat[];
  /** What is seen in open water, and in a pond. */
  readonly atSea: readonly Sight[];
  readonly inPonds: readonly Sight[];
}

/** The first is for a map with no water, such as the classic city. */
export const LANDSCAPES: readonly Landscape[] = [
  {
    name: 'downs',
    greens: { lawn: '#5aa45e', meadow: '#7ab566', field: '#86bf6f', grass: '#a3d07f' },
    flowers: '#fff5e0',
    water: { shallows: '#86d5de', sea: '#54b5d6', deeps: '#429fcb' },
    rock: { lit: '#b3a493', shaded: '#7c6f6b', scree: '#97a984' },
    crag: 'peak',
    tree: {
      shape: 'round',
      leaves: [
        ['#2f7d4f', '#46975a'],
        ['#3d8743', '#62a84f'],
      ],
    },
    boats: ['sailboat', 'steamer'],
    atSea: ['buoy', 'seal', 'dolphin'],
    inPonds: ['lilies', 'ducks'],
  },
  {
    name: 'tropics',
    greens: { lawn: '#3fa555', meadow: '#67b755', field: '#7bc463', grass: '#a9db7a' },
    flowers: '#ff7d8c',
    water: { shallows: '#8eecd9', sea: '#3fcfcb', deeps: '#1cb0c2' },
    rock: { lit: '#857a7c', shaded: '#554d5a', scree: '#6d9455' },
    crag: 'volcano',
    tree: { shape: 'palm', leaves: [['#17734a', '#238c4c']] },
    boats: ['outrigger', 'sailboat'],
    atSea: ['dolphin', 'turtle'],
    inPonds: ['turtle', 'koi'],
  },
  {
    name: 'fjords',
    greens: { lawn: '#58987a', meadow: '#78aa8c', field: '#88b698', grass: '#abcfae' },
    flowers: '#f3f0ff',
    water: { shallows: '#86b9d6', sea: '#4c86b4', deeps: '#35699b' },
    rock: { lit: '#96a1b4', shaded: '#5d6882', scree: '#dfe9ec' },
    crag: 'snowy',
    tree: { shape: 'pine', leaves: [['#1c5548', '#2c705a']] },
    boats: ['trawler', 'steamer'],
    atSea: ['whale', 'iceberg', 'seal'],
    inPonds: ['seal', 'ducks'],
  },
  {
    name: 'autumn',
    greens: { lawn: '#789147', meadow: '#9aab55', field: '#abb964', grass: '#c4cf7c' },
    flowers: '#d2622f',
    water: { shallows: '#8cc7c6', sea: '#519faf', deeps: '#3b859e' },
    rock: { lit: '#c98a64', shaded: '#975743', scree: '#b39d62' },
    crag: 'mesa',
    tree: {
      shape: 'round',
      leaves: [
        ['#c4512b', '#e5793a'],
        ['#d98f22', '#f3bb45'],
      ],
    },
    boats: ['steamer', 'rowboat', 'trawler'],
    atSea: ['ducks', 'buoy'],
    inPonds: ['ducks', 'lilies'],
  },
  {
    name: 'blossom',
    greens: { lawn: '#58a974', meadow: '#7fc088', field: '#90cb94', grass: '#b6e0a8' },
    flowers: '#ffd9e6',
    water: { shallows: '#abd5f2', sea: '#7fb0e6', deeps: '#6896d8' },
    rock: { lit: '#a9a0b6', shaded: '#736b8d', scree: '#6fae82' },
    crag: 'pillar',
    tree: {
      shape: 'round',
      leaves: [
        ['#e884a8', '#f9b8cf'],
        ['#f3b3c9', '#ffe6ee'],
      ],
    },
    boats: ['junk', 'rowboat'],
    atSea: ['koi', 'ducks', 'turtle'],
    inPonds: ['koi', 'lilies'],
  },
];

const HASH_PRIME = 1_000_003;

/** A number that follows from where a map has water, which even its outline shows. It is 0 with none. */
export function hashOf({ width }: Size, squares: readonly string[]): number {
  return squares.reduce(
    (sum, each, square) => (each === 'water' ? (sum * 31 + 7 * square + width) % HASH_PRIME : sum),
    0,
  );
}

/** The landscape of a map, given what is on each of its squares. */
export const landscapeOf = (size: Size, squares: readonly string[]): Landscape =>
  LANDSCAPES[hashOf(size, squares) % LANDSCAPES.length];
