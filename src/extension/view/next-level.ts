// Asks a game for a level to suggest, given the run of results that a finish has just extended.
import type { LevelSuggestion } from '../../engine/game';
import type { Match } from '../../engine/match';
import type { Log } from '../storage/log/log';
import { rankedAgainstComputer } from '../storage/log/results';

/** Null unless the match is the latest ranked result of its game against the computer. */
export function suggestionAfter(log: Log, { game, record }: Match): LevelSuggestion | null {
  if (!game.suggestLevel) return null;
  const results = log.derive(rankedAgainstComputer).filter((result) => result.game === game.id);
  return results.at(0)?.id === record.id ? game.suggestLevel(results) : null;
}
