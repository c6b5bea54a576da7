// The last lessons, which mix several ideas and are hard.
import { t } from '../../words';
import type { Lesson } from './lesson';

// prettier-ignore
export const HARD_MIXES: readonly Lesson[] = [
  {
    id: 'road-or-park',
    name: t`Right of Way`,
    sentence: t`The road and the parks both need the same square, so count the offers before you choose.`,
    map: [
      '~~~ PRK ... ~~~ ~~~',
      'HWY ... ... ... ...',
      '~~~ ~~~ ... PRK ~~~',
    ],
    draws: ['BCH PRK', 'HSE HWY', 'HWY HSE', 'PRK BCH', 'BCH HWY', 'BCH PRK'],
    best: 31,
  },
  {
    id: 'pairs-and-shops',
    name: t`The High Street`,
    sentence: t`Houses want pairs, shops want variety, and the factory is in the way.`,
    twist: 'semi-detached',
    map: [
      '~~~ ... HSE ~~~',
      '... ... ... ...',
      '~~~ ... ... FAC',
    ],
    draws: ['BCH HSE', 'BCH SHP', 'HSE BCH', 'BCH HSE', 'HSE HSE', 'SHP BCH', 'HSE SHP'],
    best: 29,
  },
  {
    id: 'whole-island',
    name: t`Lakeside`,
    sentence: t`Houses, beaches and monuments all want this lake, and each must be reached in time.`,
    map: [
      'MON ... ... ~~~',
      '... ... ~~~ ...',
      '~~~ ... ... ...',
    ],
    draws: ['HSE HSE', 'FAC HSE', 'HSE MON', 'BCH MON', 'BCH HSE', 'HSE BCH', 'FAC MON', 'FAC HSE'],
    best: 29,
  },
];
