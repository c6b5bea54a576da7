// Wins, draws and losses against each level of the computer.
import * as v from 'valibot';
import type { Game, Outcome } from '../../engine/game';
import { COMPUTER_SEAT } from '../../engine/opponent';
import type { RatedLevel } from '../protocol';
import { countSchema, Document } from '../storage/document';
import type { Report } from '../storage/slot';
import type { Store } from '../storage/store';

const talliesSchema = v.object({
  version: v.literal(1),
  /** By "game/level". */
  levels: v.record(v.string(), v.object({ wins: countSchema, draws: countSchema, losses: countSchema })),
});

const NO_GAMES = { wins: 0, draws: 0, losses: 0 };

export class Tallies {
  private readonly document: Document<v.InferOutput<typeof talliesSchema>>;

  constructor(store: Store, report: Report) {
    const empty = { version: 1 as const, levels: {} };
    this.document = new Document(
      store,
      { key: 'tallies', label: 'The count of wins and losses', schema: talliesSchema, empty },
      report,
    );
  }

  levelsOf(game: Game): RatedLevel[] {
    return game.levels.map((level) => ({
      ...level,
      ...(this.document.read().levels[`${game.id}/${level.id}`] ?? NO_GAMES),
    }));
  }

  add(game: Game, level: string, outcome: Outcome): void {
    const key = `${game.id}/${level}`;
    const column = outcome.kind !== 'win' ? 'draws' : outcome.winner === COMPUTER_SEAT ? 'losses' : 'wins';
    this.document.change((current) => {
      const tally = current.levels[key] ?? NO_GAMES;
      return { ...current, levels: { ...current.levels, [key]: { ...tally, [column]: tally[column] + 1 } } };
    });
  }

  clear(): void {
    this.document.change((current) => ({ ...current, levels: {} }));
  }
}
