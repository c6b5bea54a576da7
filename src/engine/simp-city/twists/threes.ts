// Groves of three: parks want groups of exactly three.
import { t } from '../../words';
import type { Twist } from '../building';
import { groupScoring, growingSizes } from '../buildings/park';

const GROVE = 3;

export const threes: Twist = {
  id: 'threes',
  name: t`Groves of three`,
  code: 'PRK',
  rule: () => t`A group of exactly three parks scores 14. Any other group scores 1 for each park.`,
  shortRule: () => t`Exactly three joined score 14, else 1 each`,
  example: ['PRK PRK ...', 'PRK ... PRK'],
  ...groupScoring((size) => (size === GROVE ? 14 : size)),
  progress(city) {
    const size = Math.max(0, ...growingSizes(city).filter((each) => each < GROVE));
    return size > 0 ? t`grove ${size} of ${GROVE}` : t`starts a new grove`;
  },
};
