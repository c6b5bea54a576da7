// What the player chose last time: each game's options, and a name for high scores.
import * as v from 'valibot';
import type { Game } from '../../engine/game';
import { validate } from '../../engine/validate';
import { Document } from './document';
import type { Report } from './slot';
import type { Store } from './store';

const preferencesSchema = v.object({
  version: v.literal(1),
  options: v.record(v.string(), v.unknown()),
  name: v.string(),
  hasDismissedTips: v.optional(v.boolean()),
});

export class Preferences {
  private readonly document: Document<v.InferOutput<typeof preferencesSchema>>;

  constructor(store: Store, report: Report) {
    const empty = { version: 1 as const, options: {}, name: '' };
    this.document = new Document(
      store,
      { key: 'preferences', label: 'The list of your last choices', schema: preferencesSchema, empty },
      report,
    );
  }

  optionsFor(game: Game): object {
    const options = validate(game.optionsSchema, this.document.read().options[game.id]);
    return options.ok ? options.value : game.defaultOptions;
  }

  rememberOptions(game: Game, options: object): void {
    this.document.change((current) => ({ ...current, options: { ...current.options, [game.id]: options } }));
  }

  hasDismissedTips(): boolean {
    return this.document.read().hasDismissedTips ?? false;
  }

  dismissTips(): void {
    this.document.change((current) => ({ ...current, hasDismissedTips: true }));
  }

  lastName(): string {
    return this.document.read().name;
  }

  rememberName(name: string): void {
    this.document.change((current) => ({ ...current, name }));
  }
}
