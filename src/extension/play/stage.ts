// What the tab is showing: the screen, the messages on it, and any question over it.
import type { Refusal } from '../../engine/result';
import type { Notice, Place, Question } from '../protocol';

/** What an action comes to: nothing to say, or why it was not done. */
export type Done = Refusal | void;

export interface Choice {
  readonly label: string;
  act(): Done | Promise<Done>;
}

const MOST_NOTICES = 5;

export class Stage {
  place: Place = { name: 'menu' };
  revision = 0;
  notices: readonly Notice[] = [];
  question: Question | null = null;
  private choices: readonly Choice[] = [];
  private previous: Place = { name: 'menu' };
  private lastNoticeId = 0;

  go(place: Place): void {
    // Turning the pages of the rules or the scores is not a step to go back over.
    if (place.name !== this.place.name) this.previous = this.place;
    this.place = place;
    this.moveOn();
  }

  back(): void {
    this.go(this.previous);
    this.previous = { name: 'menu' };
  }

  /** Makes moves that were chosen from the old picture stale. */
  moveOn(): void {
    this.revision++;
  }

  tell(tone: Notice['tone'], text: string): void {
    const others = this.notices.filter((notice) => notice.text !== text);
    this.notices = [...others, { id: ++this.lastNoticeId, tone, text }].slice(-MOST_NOTICES);
  }

  ask(title: string, text: string, choices: readonly Choice[]): void {
    this.question = { title, text, choices: choices.map(({ label }) => label) };
    this.choices = choices;
    this.moveOn();
  }

  /** Clears what belonged to the last action, and hands back the choices of a question that was open. */
  clear(): readonly Choice[] {
    const { choices } = this;
    this.notices = [];
    this.question = null;
    this.choices = [];
    return choices;
  }
}
