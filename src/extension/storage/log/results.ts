// Finished games in the log, and the wins and losses that they add up to.
import * as v from 'valibot';
import type { Game, LevelResult, Outcome } from '../../../engine/game';
import { findGame, GAMES } from '../../../engine/games';
import { openRecord, type Match } from '../../../engine/match';
import { COMPUTER_SEAT, computerLevel } from '../../../engine/opponent';
import { idSchema, originSchema, RECORD_VERSION } from '../../../engine/record';
import type { Result } from '../../../engine/result';
import { GRADES, type Grade, type Review } from '../../../engine/review';
import { t } from '../../../engine/words';
import { momentSchema, type Moment } from '../../calendar';
import type { RatedLevel } from '../../protocol';
import { keepFirst, type Entry, type EntryType } from './entries';
import { countSchema } from '../json';
import type { Log } from './log';
import { earlierRecords } from '../legacy/format-1-records';
import { PRACTICE_STATUS, practiceReasonSchema, type PracticeReason } from './practice-status';

const MOST_GRADES = 100;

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
    /** As known at the finish. Read it through `practiceOf`. */
    practice: v.nullable(practiceReasonSchema),
  }),
  v.check(
    ({ game, options }) => v.is(findGame(game)?.optionsSchema ?? v.unknown(), options),
    t`Its options do not fit its game.`,
  ),
);

export type GameResult = Entry<v.InferOutput<typeof resultSchema>>;

/** A finished game of any kind, ranked or not, under its game's ID. Its first finish is the one that counts. */
export const RESULT: EntryType<v.InferOutput<typeof resultSchema>> = {
  kind: 'result',
  schema: resultSchema,
  merge: keepFirst,
};

/** A result whose record is of version 2. Older versions would misread it as a `result`, and leave this kind alone. */
export const RESULT_V2: typeof RESULT = { ...RESULT, kind: 'result-v2', extends: RESULT.kind };

/** Logs a game that is over. */
export function addResult(log: Log, match: Match, finished: Moment, practice: PracticeReason | null): void {
  const { version, id, game, options, origin, setup, moves } = match.record;
  const type = version === 1 ? RESULT : RESULT_V2;
  const outcome = match.game.outcome(match.state);
  if (outcome)
    log.add(type, id, { game, options: { ...options }, origin, setup, moves, outcome, finished, practice });
}

/** Every result, oldest first. */
export const allResults = (log: Log): readonly GameResult[] => log.derive(sortedResults);
const sortedResults = (log: Log): GameResult[] => log.all(RESULT);

/** Replays a result. */
export function openResult(result: GameResult, games = GAMES): Result<Match> {
  return openRecord({ ...result, version: RECORD_VERSION, undone: [] }, games);
}

/** Why a result is not ranked. Another window may have made the game practice before this one finished it. */
export function practiceOf(log: Log, result: GameResult): PracticeReason | null {
  const status = log.get(PRACTICE_STATUS, result.id);
  if (result.practice || !status) return result.practice;
  return log.inOrder()(status, result) < 0 ? status.practice : null;
}

/** The review's grade for each move of a result, under its game's ID. */
export const GRADED: EntryType<{ grades: Grade[] }> = {
  kind: 'grades',
  schema: v.object({ grades: v.pipe(v.array(v.picklist(GRADES)), v.maxLength(MOST_GRADES)) }),
  merge: keepFirst,
};

/** Whether a game's result is this ending, and not one that was undone. */
export function isLogged(log: Log, { record }: Match): boolean {
  return log.get(RESULT, record.id)?.moves.join() === record.moves.join();
}

/** Keeps a review's grades, so that the result can be shared at once when it is opened again. */
export function keepGrades(log: Log, match: Match, { steps }: Review): void {
  if (isLogged(log, match) && !log.get(GRADED, match.record.id))
    log.add(GRADED, match.record.id, { grades: steps.map(({ grade }) => grade) });
}

type Tally = Record<'wins' | 'draws' | 'losses', number>;
const COLUMNS = { win: 'wins', draw: 'draws', loss: 'losses' } as const;

/** A game's levels, each with the ranked results against it. */
export function ratedLevels(log: Log, game: Game): RatedLevel[] {
  return game.levels.map((level) => ({
    ...level,
    ...(log.derive(talliesByLevel).get(`${game.id}/${level.id}`) ?? { wins: 0, draws: 0, losses: 0 }),
  }));
}

function talliesByLevel(log: Log): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  const add = (level: string, column: keyof Tally, count: number): void => {
    const tally = tallies.get(level) ?? { wins: 0, draws: 0, losses: 0 };
    tallies.set(level, tally);
    tally[column] += count;
  };
  for (const old of log.derive(earlierRecords).tallies)
    for (const column of ['wins', 'draws', 'losses'] as const) add(old.level, column, old[column]);
  for (const { game, level, verdict } of log.derive(rankedAgainstComputer))
    add(`${game}/${level}`, COLUMNS[verdict], 1);
  return tallies;
}

/** The ranked games against the computer, newest first. Call it through `Log.derive`. */
export function rankedAgainstComputer(log: Log): (LevelResult & { id: string; game: string })[] {
  return allResults(log)
    .flatMap((result) => {
      const { id, game, options, outcome } = result;
      const level = computerLevel(options);
      return level && !practiceOf(log, result) ? { id, game, level, verdict: verdictOf(outcome) } : [];
    })
    .reverse();
}

function verdictOf(outcome: Outcome): LevelResult['verdict'] {
  if (outcome.kind !== 'win') return 'draw';
  return outcome.winner === COMPUTER_SEAT ? 'loss' : 'win';
}
