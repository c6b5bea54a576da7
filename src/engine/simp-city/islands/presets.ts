// The named islands of the custom game page. Each has a high-score table, so a released one must not change.
import { t } from '../../words';
import type { BuildingCode } from '../city';

export interface Preset {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** In the order of the building list. */
  readonly buildings: readonly BuildingCode[];
  readonly map: readonly string[];
}

export const PRESETS: readonly Preset[] = [
  {
    id: 'garden-lake',
    name: t`Garden Lake`,
    description: t`One park stands by the lake. Grow it to five, for 22 points.`,
    buildings: ['BCH', 'FAC', 'HSE', 'SHP', 'PRK'],
    // prettier-ignore
    map: [
      '~~~ ... ... ... ~~~',
      '... ... PRK ... ...',
      '... ... ~~~ ... ...',
      '~~~ ... ... ... ~~~',
    ],
  },
  {
    id: 'star-fort',
    name: t`Star Fort`,
    description: t`Corners all round. Put monuments on three, and every monument scores 4.`,
    buildings: ['FAC', 'HSE', 'SHP', 'HWY', 'MON'],
    // prettier-ignore
    map: [
      '... ... ~~~ ... ...',
      '... ... ... ... ...',
      '~~~ ... MON ... ~~~',
      '... ... ... ... ...',
      '... ... ~~~ ... ...',
    ],
  },
  {
    id: 'twin-gardens',
    name: t`Twin Gardens`,
    description: t`A ridge parts two parks. Can you make two groups of four?`,
    buildings: ['FAC', 'HSE', 'SHP', 'PRK', 'MON'],
    // prettier-ignore
    map: [
      '~~~ ... ^^^ ... ~~~',
      '... PRK ^^^ PRK ...',
      '... ... ^^^ ... ...',
      '... ... ... ... ...',
      '~~~ ... ... ... ~~~',
    ],
  },
  {
    id: 'grand-parade',
    name: t`Grand Parade`,
    description: t`A road of six is worth 36, but parks and monuments want the same land.`,
    buildings: ['BCH', 'SHP', 'HWY', 'PRK', 'MON'],
    // prettier-ignore
    map: [
      '... ... ~~~ ~~~ ... ...',
      '... ... HWY ... ... ...',
      '~~~ ... ... ... ... ~~~',
      '~~~ ... ... ... ... ~~~',
    ],
  },
];
