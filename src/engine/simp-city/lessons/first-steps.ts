// The first three lessons, which teach the game to someone who has read nothing.
import { t } from '../../words';
import type { Lesson } from './lesson';

// prettier-ignore
export const FIRST_STEPS: readonly Lesson[] = [
  {
    id: 'choosing',
    name: t`First Landing`,
    sentence: t`Choose a building, then a square: each shows what it would add. Later ones go next to a building.`,
    teaches: 'BCH',
    map: [
      '~~~ ... ~~~',
      '... ... ...',
      '~~~ ^^^ ~~~',
    ],
    draws: ['BCH HSE', 'HSE BCH', 'BCH HSE', 'HSE BCH'],
    best: 15,
  },
  {
    id: 'neighbours',
    name: t`Good Neighbours`,
    sentence: t`The flagged beaches are already built. A house gains from each one next to it, and a factory spoils it.`,
    teaches: 'HSE',
    map: [
      '~~~ BCH ~~~ ~~~',
      'BCH ... ... ~~~',
      '~~~ ... BCH ~~~',
      '~~~ ~~~ ... ~~~',
    ],
    draws: ['HSE FAC', 'FAC FAC', 'HSE BCH', 'BCH HSE'],
    best: 24,
  },
  {
    id: 'planning',
    name: t`Slow Start`,
    sentence: t`The biggest number now is not always the best move, so look at the offers to come.`,
    teaches: 'FAC',
    map: [
      '~~~ ... ... ^^^',
      '... ... ~~~ ~~~',
    ],
    draws: ['BCH FAC', 'FAC BCH', 'BCH FAC', 'FAC BCH'],
    best: 16,
  },
];
