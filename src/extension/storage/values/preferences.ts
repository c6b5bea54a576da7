// What the player chose last time: each game's options, answers to one-time questions, and where they were.
import * as v from 'valibot';
import type { Game } from '../../../engine/game';
import { validate } from '../../../engine/validate';
import { t } from '../../../engine/words';
import { momentSchema } from '../../calendar';
import type { Report } from '../backend';
import { formatJson } from '../json';
import { plainFormat, StoredValue } from './stored-value';
import type { ValueStore } from './value-store';

const VERSION = 2;

// Loose, so that a field which a newer version added is written back.
const choicesSchema = v.looseObject({
  version: v.picklist([1, VERSION]),
  options: v.record(v.string(), v.unknown()),
  sharesUnnamed: v.optional(v.boolean()),
  /** The game whose ending asks about the daily reminder. Null once that is answered. */
  reminderQuestionIn: v.optional(v.nullable(v.string())),
  utcOffset: v.optional(momentSchema.entries.utcOffset),
});

type Choices = v.InferOutput<typeof choicesSchema>;

export class Preferences {
  readonly stored: StoredValue<Choices>;

  constructor(store: ValueStore, report: Report) {
    const format = plainFormat('preferences', t`The list of your last choices`, choicesSchema);
    this.stored = new StoredValue(store, { ...format, version: VERSION }, report);
  }

  read(): Choices {
    return this.stored.read() ?? { version: VERSION, options: {} };
  }

  change(changes: Partial<Choices>): void {
    const changed = { ...this.read(), ...changes };
    if (formatJson(changed) !== formatJson(this.read())) this.stored.write({ ...changed, version: VERSION });
  }

  optionsFor(game: Game): object {
    const options = validate(game.optionsSchema, this.read().options[game.id]);
    return options.ok ? options.value : game.defaultOptions;
  }

  rememberOptions(game: Game, options: object): void {
    this.change({ options: { ...this.read().options, [game.id]: options } });
  }
}
