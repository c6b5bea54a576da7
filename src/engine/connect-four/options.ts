// What the players choose before a game of Connect Four.
import * as v from 'valibot';
import type { Level, Seat } from '../game';
import { opponentSchema } from '../opponent';
import { t } from '../words';

export const LEVELS = [
  { id: 'easy', name: t`Easy`, description: t`Takes a win when it has one, and often misses yours.` },
  { id: 'medium', name: t`Medium`, description: t`Blocks your threats, but falls for a trap.` },
  { id: 'hard', name: t`Hard`, description: t`Plans several moves ahead and sets traps of its own.` },
  { id: 'perfect', name: t`Perfect`, description: t`Never errs. If it starts, it wins.` },
] as const satisfies readonly Level[];

/** These are stored. `COLOUR_NAMES` has what the player reads. */
export const COLOURS = ['Red', 'Yellow', 'Green', 'Violet'] as const;
export type Colour = (typeof COLOURS)[number];

export interface ConnectFourOptions {
  readonly opponent: string;
  /** By seat. */
  readonly colours: readonly [Colour, Colour];
  readonly starter: Seat;
}

export const optionsSchema: v.GenericSchema<unknown, ConnectFourOptions> = v.object({
  opponent: opponentSchema(LEVELS),
  colours: v.pipe(
    v.tuple([v.picklist(COLOURS), v.picklist(COLOURS)]),
    v.check(([first, second]) => first !== second, t`The two players need different colours.`),
  ),
  starter: v.picklist([0, 1]),
});

export const DEFAULT_OPTIONS: ConnectFourOptions = {
  opponent: 'medium',
  colours: ['Red', 'Yellow'],
  starter: 0,
};
