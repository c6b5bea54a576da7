// Asks a game for a level to suggest, given the run of results that a finish has just extended.
import type { LevelResult, LevelSuggestion } from '../../engine/game';
import type { Match } from '../../engine/match';
import { COMPUTER_SEAT, computerLevel } from '../../engine/opponent';
import type { Log } from '../storage/log/log';
import { allResults, practiceOf } from '../storage/log/results';

/** Null unless the match is the latest ranked result of its game against the computer. */
export function suggestionAfter(log: Log, { game, record }: Match): LevelSuggestion | null {
  if (!game.suggestLevel) return null;
  const results = log.derive(rankedAgainstComputer).filter((result) => result.game === game.id);
  return results.at(0)?.id === record.id ? game.suggestLevel(results) : null;
}

/** Newest first. */
function rankedAgainstComputer(log: Log): (LevelResult & { id: string; game: string })[] {
  return allResults(log)
    .flatMap((result) => {
      const { id, game, options, outcome } = result;
      const level = computerLevel(options);
      if (!level || practiceOf(log, result)) return [];
      const verdict: LevelResult['verdict'] =
        outcome.kind !== 'win' ? 'draw' : outcome.winner === COMPUTER_SEAT ? 'loss' : 'win';
      return { id, game, level, verdict };
    })
    .reverse();
}
