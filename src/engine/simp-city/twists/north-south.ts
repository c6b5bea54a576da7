// North to south: roads run down the columns.
import type { Twist } from '../building';
import { roadScoring } from '../buildings/highway';

export const northSouth: Twist = {
  id: 'north-south',
  name: 'North to south',
  code: 'HWY',
  rule: () => 'A highway scores the length of its unbroken road down its column, not along its row.',
  shortRule: () => 'Each scores its road’s length, up and down',
  example: ['HWY HWY HWY', 'HWY ... ...'],
  ...roadScoring('column'),
};
