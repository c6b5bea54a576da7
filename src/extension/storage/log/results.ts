// Finished games in the log.
import * as v from 'valibot';
import { findGame, GAMES } from '../../../engine/games';
import { openRecord, type Match } from '../../../engine/match';
import { idSchema, originSchema } from '../../../engine/record';
import type { Result } from '../../../engine/result';
import { t } from '../../../engine/words';
import { momentSchema, type Moment } from '../../calendar';
import { entryType, type Entry } from './entries';
import { countSchema } from '../json';
import type { Log } from './log';
import { practiceReasonSchema, type PracticeReason } from './practice-status';

const resultSchema = v.pipe(
  v.object({
    game: idSchema,
    options: v.looseObject({}),
    origin: originSchema,
    setup: v.unknown(),
    /** Checked move by move when the game is opened, which would be too slow for the whole log. */
    moves: v.custom<readonly string[]>(Array.isArray),
    outcome: v.variant('kind', [
      v.object({ kind: v.literal('score'), score: countSchema }),
      v.object({ kind: v.literal('win'), winner: v.picklist([0, 1]) }),
      v.object({ kind: v.literal('draw') }),
    ]),
    finished: momentSchema,
    practice: v.nullable(practiceReasonSchema),
  }),
  v.check(
    ({ game, options }) =>
      v.is(findGame(game)?.recordOptionsSchema ?? findGame(game)?.optionsSchema ?? v.unknown(), options),
    t`Its options do not fit its game.`,
  ),
);

export type LoggedResult = Entry<v.InferOutput<typeof resultSchema>>;

/** A finished game of any kind, ranked or not, under its game's ID. Its first finish is the one that counts. */
export const RESULT = entryType('result', resultSchema);

/** Logs a game that is over. */
export function addResult(log: Log, match: Match, finished: Moment, practice: PracticeReason | null): void {
  const { id, game, options, origin, setup, moves } = match.record;
  const outcome = match.game.outcome(match.state);
  if (outcome)
    log.add(RESULT, id, { game, options: { ...options }, origin, setup, moves, outcome, finished, practice });
}

/** Replays a result. */
export function openResult(result: LoggedResult, games = GAMES): Result<Match> {
  return openRecord({ ...result, undone: [] }, games);
}

/** Wins and losses that have no results, against the level that is named as "game/level". */
export const TALLY = entryType(
  'old-tally',
  v.object({ level: v.string(), wins: countSchema, draws: countSchema, losses: countSchema }),
  {
    // Counts only grow, so the larger includes the smaller.
    merge: (one, other) =>
      one.wins + one.draws + one.losses < other.wins + other.draws + other.losses ? other : one,
  },
);
