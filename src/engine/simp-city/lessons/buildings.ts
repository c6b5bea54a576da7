// A lesson for each building that the first steps leave out.
import { t } from '../../words';
import type { Lesson } from './lesson';

// prettier-ignore
export const BUILDING_LESSONS: readonly Lesson[] = [
  {
    id: 'parks',
    name: t`The Village Green`,
    sentence: t`Two small parks are worth little until they are joined into one.`,
    teaches: 'PRK',
    map: [
      'PRK ... ~~~',
      '... ... ...',
      '~~~ ... PRK',
    ],
    draws: ['BCH PRK', 'BCH BCH', 'PRK BCH', 'BCH BCH', 'BCH PRK'],
    best: 28,
  },
  {
    id: 'highways',
    name: t`Mind the Gap`,
    sentence: t`A road scores most when it is whole, but you need not build it in order.`,
    teaches: 'HWY',
    map: [
      '~~~ ~~~ ~~~ ... ~~~',
      'HWY ... ... ... HWY',
      '~~~ ... ~~~ ~~~ ~~~',
    ],
    draws: ['FAC HWY', 'FAC FAC', 'HWY FAC', 'FAC FAC', 'HWY FAC'],
    best: 29,
  },
  {
    id: 'shops',
    name: t`A Bit of Everything`,
    sentence: t`A shop counts the different types next to it, so give it many neighbours and no two alike.`,
    teaches: 'SHP',
    map: [
      '~~~ BCH ~~~ ~~~',
      'FAC ... ... HSE',
      '~~~ ... ... ~~~',
    ],
    draws: ['FAC SHP', 'BCH SHP', 'BCH HSE', 'SHP SHP'],
    best: 18,
  },
  {
    id: 'monuments',
    name: t`Three Capes`,
    sentence: t`Save the corners: once three have a monument, every monument scores 4, wherever it stands.`,
    teaches: 'MON',
    map: [
      '~~~ ^^^ ~~~ ~~~',
      'MON ... ... ~~~',
      '~~~ ... ... ...',
      '~~~ ~~~ ^^^ ~~~',
    ],
    draws: ['BCH MON', 'BCH BCH', 'BCH BCH', 'BCH MON', 'BCH MON'],
    best: 20,
  },
];
