// A lesson for each twist, in which the best play by the plain rule falls short.
import { t } from '../../words';
import type { Lesson } from './lesson';

// prettier-ignore
export const TWIST_LESSONS: readonly Lesson[] = [
  {
    id: 'quiet-coves',
    name: t`Room to Breathe`,
    sentence: t`Every beach wants a cove to itself, even the ones that come last.`,
    twist: 'quiet-coves',
    map: [
      '... ... ...',
      '... ~~~ ...',
      '... ~~~ ~~~',
    ],
    draws: ['BCH HSE', 'HSE BCH', 'BCH HSE', 'HSE BCH', 'BCH BCH', 'BCH BCH'],
    best: 28,
  },
  {
    id: 'industrial-estate',
    name: t`Shoulder to Shoulder`,
    sentence: t`Factories now pay for every wall that they share, so keep the beaches out of their way.`,
    twist: 'industrial-estate',
    map: [
      'FAC ... ... ~~~',
      '... ... FAC ...',
      '~~~ ... ~~~ ~~~',
    ],
    draws: ['BCH FAC', 'BCH BCH', 'BCH BCH', 'FAC BCH', 'BCH FAC', 'FAC BCH'],
    best: 34,
  },
  {
    id: 'semi-detached',
    name: t`Two by Two`,
    sentence: t`Houses now come in pairs, and one pair needs something between it and the next.`,
    twist: 'semi-detached',
    map: [
      '~~~ ... ... ...',
      '... ... ... ~~~',
    ],
    draws: ['BCH HSE', 'HSE BCH', 'BCH HSE', 'HSE BCH', 'BCH BCH', 'BCH HSE'],
    best: 26,
  },
  {
    id: 'corner-shops',
    name: t`Inside Out`,
    sentence: t`The shops will want every corner, so begin where they do not.`,
    twist: 'corner-shops',
    map: [
      '~~~ ... ... ~~~',
      '... ... ... ...',
      '~~~ ^^^ ^^^ ~~~',
    ],
    draws: ['BCH HSE', 'HSE BCH', 'BCH SHP', 'SHP BCH', 'BCH SHP', 'HSE SHP'],
    best: 26,
  },
  {
    id: 'market-stalls',
    name: t`Diamond Market`,
    sentence: t`Shops now count each other corner to corner, and something must stand between them.`,
    twist: 'market-stalls',
    map: [
      '... ... ~~~',
      '... ... ...',
      '~~~ ... ~~~',
    ],
    draws: ['HSE SHP', 'SHP HSE', 'HSE SHP', 'SHP HSE', 'HSE HSE', 'HSE SHP'],
    best: 22,
  },
  {
    id: 'north-south',
    name: t`The North Road`,
    sentence: t`Roads now run up and down, and only one of these two has far to go.`,
    twist: 'north-south',
    map: [
      '~~~ ... ~~~ ~~~',
      '~~~ HWY HWY ...',
      '~~~ ... ... ~~~',
      '~~~ ... ~~~ ~~~',
    ],
    draws: ['SHP SHP', 'HWY SHP', 'SHP SHP', 'SHP HWY', 'HWY SHP'],
    best: 19,
  },
  {
    id: 'pocket-parks',
    name: t`Courtyards`,
    sentence: t`A park now wants buildings on every side, and no other park among them.`,
    twist: 'pocket-parks',
    map: [
      '~~~ BCH ... ~~~',
      '... ... ... ~~~',
      '~~~ ... ... BCH',
    ],
    draws: ['BCH PRK', 'PRK BCH', 'BCH PRK', 'PRK PRK', 'BCH PRK', 'PRK PRK'],
    best: 27,
  },
  {
    id: 'threes',
    name: t`Twin Groves`,
    sentence: t`A fourth park spoils a grove of three, so keep these two apart.`,
    twist: 'threes',
    map: [
      '~~~ PRK ... ~~~',
      '... ... ... ...',
      '~~~ ~~~ ... PRK',
    ],
    draws: ['HSE PRK', 'PRK HSE', 'HSE PRK', 'PRK HSE', 'HSE PRK', 'PRK PRK'],
    best: 30,
  },
  {
    id: 'sight-lines',
    name: t`The Lookouts`,
    sentence: t`There is just one way for three monuments to have a row and a column each.`,
    twist: 'sight-lines',
    map: [
      '... ... ...',
      '... ... ^^^',
      '... ~~~ ~~~',
    ],
    draws: ['MON SHP', 'SHP MON', 'MON SHP', 'MON MON', 'SHP MON', 'MON SHP'],
    best: 20,
  },
  {
    id: 'plazas',
    name: t`Town Squares`,
    sentence: t`A monument now wants a crowd around it, but the busiest square leaves no room for a second.`,
    twist: 'plazas',
    map: [
      '~~~ HSE ... HSE ~~~',
      'BCH ... ... ... BCH',
      '~~~ ~~~ ... ~~~ ~~~',
    ],
    draws: ['MON SHP', 'MON MON', 'MON MON', 'SHP MON', 'MON SHP'],
    best: 23,
  },
];
