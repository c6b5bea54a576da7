// Who sits opposite in a two-seat game: a friend, or the computer at some level.
import * as v from 'valibot';
import type { Level, Seat } from './game';
import { t } from './words';

export const FRIEND = 'friend';
export const SEATS: readonly Seat[] = [0, 1];
export const COMPUTER_SEAT: Seat = 1;

/** Accepts a friend or one of the levels, for the `opponent` of a game's options. */
export function opponentSchema<Id extends string>(
  levels: readonly Level<Id>[],
): v.GenericSchema<unknown, Id | typeof FRIEND> {
  return v.picklist([FRIEND, ...levels.map((level) => level.id)] as const);
}

/** The level that the computer plays at under these options, if it plays at all. */
export function computerLevel(options: object): string | undefined {
  const opponent = 'opponent' in options ? options.opponent : FRIEND;
  return typeof opponent === 'string' && opponent !== FRIEND ? opponent : undefined;
}

/** "You" and "Computer", or "Player 1" and "Player 2". */
export function playerName(options: object, seat: Seat): string {
  return computerLevel(options) ? [t`You`, t`Computer`][seat] : t`Player ${seat + 1}`;
}
