// Groves of three: parks want groups of exactly three.
import { t } from '../../words';
import type { Twist } from '../building';
import { groupScoring } from '../buildings/park';

const GROVE = 3;

export const threes: Twist = {
  id: 'threes',
  name: t`Groves of three`,
  code: 'PRK',
  rule: () => t`A group of exactly three parks scores 14. Any other group scores 1 for each park.`,
  shortRule: () => t`14 for a group of exactly three, otherwise 1 per park.`,
  example: ['PRK PRK ...', 'PRK ... PRK'],
  ...groupScoring((size) => (size === GROVE ? 14 : size)),
};
