// What the player reads for each stored colour. It imports no rules, so the page can use it.
import { t } from '../words';
import type { Colour } from './options';

export const COLOUR_NAMES: Readonly<Record<Colour, string>> = {
  Red: t`Red`,
  Yellow: t`Yellow`,
  Green: t`Green`,
  Violet: t`Violet`,
};
