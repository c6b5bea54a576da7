// North to south: roads run down the columns.
import { t } from '../../words';
import type { Twist } from '../building';
import { roadScoring } from '../buildings/highway';

export const northSouth: Twist = {
  id: 'north-south',
  name: t`North to south`,
  code: 'HWY',
  rule: () => t`A highway scores the length of its unbroken road down its column, not along its row.`,
  shortRule: () => t`Each scores its road’s length, up and down.`,
  example: ['HWY HWY HWY', 'HWY ... ...'],
  ...roadScoring('column'),
};
