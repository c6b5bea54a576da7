// What the player reads for each stored colour. It imports no rules, so the page can use it.
import type { Seat } from '../game';
import { t } from '../words';
import type { Colour, ConnectFourOptions } from './options';

export const COLOUR_NAMES: Readonly<Record<Colour, string>> = {
  Red: t`Red`,
  Yellow: t`Yellow`,
  Green: t`Green`,
  Violet: t`Violet`,
};

/** The colour of a seat, in the player's language. */
export const colourOf = ({ colours }: ConnectFourOptions, seat: Seat): string => COLOUR_NAMES[colours[seat]];
