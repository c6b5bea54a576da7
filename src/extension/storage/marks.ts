// How far each game has been played, and whether it is practice. Kept outside the save, so loading cannot clear it.
import * as v from 'valibot';
import { idSchema } from '../../engine/record';
import { countSchema, Document } from './document';
import type { Report } from './slot';
import type { Store } from './store';

/** Why a game is practice. Each finishes the sentence "This game is practice because…". */
export const PRACTICE_REASONS = {
  undo: 'a move was undone',
  hint: 'a hint was used',
  replay: 'its deal has been played before',
  code: 'it was started from a code',
  position: 'it was started from a pasted position',
  daily: 'it is a second go at this day’s city',
  rewound: 'it was loaded from behind the furthest turn seen',
  level: 'the level was changed',
  unknown: 'its history has been lost',
} as const;

export type PracticeReason = keyof typeof PRACTICE_REASONS;

const markSchema = v.object({
  id: idSchema,
  /** The most moves that the game has had. */
  furthest: countSchema,
  practice: v.nullable(v.picklist(Object.keys(PRACTICE_REASONS) as PracticeReason[])),
});
const marksSchema = v.object({ version: v.literal(1), marks: v.array(markSchema) });

export type Mark = v.InferOutput<typeof markSchema>;

/** Other windows may still be playing games that this one no longer holds. */
const RECENT_MARKS = 20;

export class Marks {
  private readonly document: Document<v.InferOutput<typeof marksSchema>>;

  constructor(store: Store, report: Report) {
    const empty = { version: 1 as const, marks: [] };
    this.document = new Document(
      store,
      { key: 'marks', label: 'The list of practice games', schema: marksSchema, empty },
      report,
    );
  }

  find(id: string): Mark | undefined {
    return this.document.read().marks.find((mark) => mark.id === id);
  }

  /** Stores a mark, and forgets old ones unless their game is among `heldIds`. */
  put(mark: Mark, heldIds: () => readonly string[]): void {
    this.document.change((current) => {
      const others = current.marks.filter(({ id }) => id !== mark.id);
      const held =
        others.length > RECENT_MARKS && others.length === current.marks.length ? heldIds() : undefined;
      const kept = others.filter(
        ({ id }, index) => !held || held.includes(id) || index >= others.length - RECENT_MARKS,
      );
      return { ...current, marks: [...kept, mark] };
    });
  }
}
