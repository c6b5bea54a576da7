// Suggests a harder or easier level after a run of wins or losses.
import type { LevelResult, LevelSuggestion } from '../game';
import { t } from '../words';
import { LEVELS } from './options';

const SHORTEST_RUN = 3;

/** Takes games against the computer, newest first. A draw or a change of level ends a run. */
export function suggestLevel(results: readonly LevelResult[]): LevelSuggestion | null {
  const latest = results.at(0);
  if (!latest || latest.verdict === 'draw') return null;
  const end = results.findIndex(({ level, verdict }) => level !== latest.level || verdict !== latest.verdict);
  const run = end === -1 ? results.length : end;

  const isWinning = latest.verdict === 'win';
  const current = LEVELS.findIndex(({ id }) => id === latest.level);
  const next = LEVELS.find((_, index) => index === current + (isWinning ? 1 : -1));
  if (run < SHORTEST_RUN || !next) return null;
  const { name } = LEVELS[current];
  const message = isWinning
    ? t`You have won ${run} in a row against ${name}. Try ${next.name}?`
    : t`You have lost ${run} in a row against ${name}. Try ${next.name}?`;
  return { level: next.id, message };
}
