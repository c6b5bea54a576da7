// The lessons on what a map has from the start: water, rock and landmarks.
import { t } from '../../words';
import type { Lesson } from './lesson';

// prettier-ignore
export const TERRAIN_LESSONS: readonly Lesson[] = [
  {
    id: 'water',
    name: t`Hidden Harbour`,
    sentence: t`Any square next to water is shore, so start where your beaches will not be forced inland.`,
    teaches: 'water',
    map: [
      '~~~ ^^^ ^^^ ^^^ ~~~',
      '^^^ ... ... ... ^^^',
      '^^^ ... ~~~ ... ^^^',
    ],
    draws: ['BCH HSE', 'BCH BCH', 'HSE BCH', 'BCH BCH', 'BCH HSE'],
    best: 17,
  },
  {
    id: 'rock',
    name: t`The Low Road`,
    sentence: t`Rock cuts a road in two, so look for the row with room.`,
    teaches: 'rock',
    map: [
      '~~~ ~~~ ^^^ ~~~',
      'HWY ... ^^^ HWY',
      '... ... ... ...',
    ],
    draws: ['BCH HWY', 'HWY BCH', 'BCH BCH', 'BCH HWY', 'HWY BCH'],
    best: 21,
  },
  {
    id: 'landmarks',
    name: t`The Old Town`,
    sentence: t`Landmarks score like your own buildings, so you already have two factories, and a house to protect.`,
    teaches: 'landmarks',
    map: [
      'FAC ... ~~~ ~~~',
      '~~~ ... ... HSE',
      '~~~ FAC ... ~~~',
    ],
    draws: ['BCH FAC', 'FAC BCH', 'FAC HSE', 'HSE FAC'],
    best: 24,
  },
];
