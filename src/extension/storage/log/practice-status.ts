// Why a game is practice, and how far it has been played. This is outside the save, so loading cannot clear it.
import * as v from 'valibot';
import type { GameRecord } from '../../../engine/record';
import { countSchema } from '../json';
import { entryType } from './entries';
import type { Log } from './log';

const REASONS = [
  'undo',
  'hint',
  'replay',
  'code',
  'position',
  'daily',
  'archive',
  'rewound',
  'level',
  'face-up',
  'draws',
  'unknown',
] as const;

/** A reason that only a newer version knows still makes the game practice. */
export const practiceReasonSchema = v.fallback(v.picklist(REASONS), 'unknown');
export type PracticeReason = (typeof REASONS)[number];

const practiceStatusSchema = v.object({
  /** The most moves that the game is known to have had. */
  furthest: countSchema,
  practice: v.nullable(practiceReasonSchema),
});

/** Under its game's ID. A game has one once it has been saved or become practice. */
export const PRACTICE_STATUS = entryType('mark', practiceStatusSchema, {
  merge: (earlier, later) => ({
    ...(earlier.practice ? earlier : later),
    furthest: Math.max(earlier.furthest, later.furthest),
  }),
  isPermanent: true,
});

/** Notes that a game's moves have been seen. */
export function noteFurthest(log: Log, { id, moves }: GameRecord): void {
  if (moves.length > (log.get(PRACTICE_STATUS, id)?.furthest ?? -1))
    log.add(PRACTICE_STATUS, id, { furthest: moves.length, practice: null });
}
