// Acts on keys and chords in the order pressed. Those that come while the page is about to change wait their turn.
import { interpret, NO_ENTRY, type Action, type Context, type Entry, type State } from './interpreter';
import type { Key } from './keys';

/** What the dispatcher needs of the page. */
export interface InputTarget<Command> {
  /** Whether an answer is on its way that may change what a key means. */
  isBusy(): boolean;
  context(): Context;
  showEntry(entry: Entry): void;
  perform(action: Action): void;
  run(command: Command): void;
}

/** A chord goes to VS Code, which knows the keybindings. This holds its place until its command comes back. */
interface Chord<Command> {
  command?: Command;
}

export class Dispatcher<Command extends { readonly type: string }> {
  private state: State = { entry: NO_ENTRY };
  private waiting: (Key | Chord<Command>)[] = [];

  constructor(private readonly target: InputTarget<Command>) {}

  /** Whether a key pressed now would act at once. */
  get isIdle(): boolean {
    return this.waiting.length === 0 && !this.target.isBusy();
  }

  /** Acts on a key, now or in its turn. Returns true if it is instead left to the focused control, as it is. */
  press(key: Key): boolean {
    if (!this.isIdle) {
      this.waiting.push(key);
      return false;
    }
    const actions = this.interpret(key);
    if (actions.at(0)?.type === 'pass' && key.name.toLowerCase() === key.typed.toLowerCase()) return true;
    for (const action of actions) this.target.perform(action);
    return false;
  }

  /** Holds a chord's place. Returns a function that gives it up, for a chord that turns out to be unbound. */
  expectCommand(): () => void {
    const chord: Chord<Command> = {};
    this.waiting.push(chord);
    return () => {
      this.waiting = this.waiting.filter((each) => each !== chord || chord.command);
      this.resume();
    };
  }

  /** Takes a keybinding's command, in its chord's place or else last. */
  receiveCommand(command: Command): void {
    const chord = this.waiting.find((each): each is Chord<Command> => !('name' in each) && !each.command);
    if (chord) chord.command = command;
    else this.waiting.push({ command });
    this.resume();
  }

  /** Replaces the typed square, as when text is pasted or the mouse takes over. */
  setEntry(entry: Entry): void {
    this.state = { ...this.state, entry };
    this.target.showEntry(entry);
  }

  /** Acts on what is waiting, for as long as the page is ready. */
  resume(): void {
    while (this.waiting.length > 0 && !this.target.isBusy()) {
      const [next] = this.waiting;
      if (!('name' in next) && !next.command) return;
      this.waiting.shift();
      if ('name' in next) for (const action of this.interpret(next)) this.target.perform(action);
      else if (next.command) this.run(next.command);
    }
  }

  private interpret(key: Key): readonly Action[] {
    const { actions, ...state } = interpret(this.state, key, this.target.context());
    this.state = state;
    this.target.showEntry(state.entry);
    return actions;
  }

  private run(command: Command): void {
    // With a square half typed, undo is for the typing.
    const undoesTyping = command.type === 'undo' && this.state.entry.text !== '';
    this.setEntry(NO_ENTRY);
    if (!undoesTyping) this.target.run(command);
  }
}
