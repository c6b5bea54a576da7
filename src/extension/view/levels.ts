// Wins and losses against each level of the computer, and the level to suggest after a run of them.
import type { Game, LevelResult, LevelSuggestion } from '../../engine/game';
import type { Match } from '../../engine/match';
import { COMPUTER_SEAT, computerLevel } from '../../engine/opponent';
import type { RatedLevel } from '../protocol';
import type { ReadonlyLog } from '../storage/log/log';
import { RESULT, TALLY } from '../storage/log/results';

type Tally = Record<'wins' | 'draws' | 'losses', number>;
const COLUMNS = { win: 'wins', draw: 'draws', loss: 'losses' } as const;

/** A game's levels, each with the ranked results against it. */
export function ratedLevels(log: ReadonlyLog, game: Game): RatedLevel[] {
  return game.levels.map((level) => ({ ...level, ...log.derive(tallyOf, `${game.id}/${level.id}`) }));
}

/** Null unless the match is the latest ranked result of its game against the computer. */
export function suggestionAfter(log: ReadonlyLog, { game, record }: Match): LevelSuggestion | null {
  const results = log.derive(rankedAgainstComputer, game.id);
  return results.at(0)?.id === record.id ? (game.suggestLevel?.(results) ?? null) : null;
}

function tallyOf(log: ReadonlyLog, key: string): Tally {
  const [game, level] = key.split('/');
  const tally = { wins: 0, draws: 0, losses: 0 };
  for (const counted of log.all(TALLY).filter((each) => each.level === key))
    for (const column of Object.values(COLUMNS)) tally[column] += counted[column];
  for (const result of log.derive(rankedAgainstComputer, game))
    if (result.level === level) tally[COLUMNS[result.verdict]]++;
  return tally;
}

/** Newest first. */
function rankedAgainstComputer(log: ReadonlyLog, game: string): (LevelResult & { id: string })[] {
  return log
    .all(RESULT)
    .flatMap(({ id, options, outcome, ...result }) => {
      const level = result.game === game && !result.practice && computerLevel(options);
      const verdict = outcome.kind !== 'win' ? 'draw' : outcome.winner === COMPUTER_SEAT ? 'loss' : 'win';
      return level ? ({ id, level, verdict } as const) : [];
    })
    .reverse();
}
