// A table for the real dispatcher to play on, with no browser. Its host answers only when the test lets it.
import { parseSquare } from '../../../src/engine/grid';
import { Dispatcher } from '../../../src/webview/input/dispatcher';
import { NO_ENTRY } from '../../../src/webview/input/interpreter';

const DIGITS = (count) => [...'123456789'.slice(0, count)];

export const TABLES = {
  city: { rows: 4, promptKeys: ['1', '2'], hotkeys: [...DIGITS(5), '0', 't', '?', 'Escape'] },
  largeCity: { rows: 10, promptKeys: ['1', '2'], hotkeys: [...DIGITS(5), '0', 't', '?', 'Escape'] },
  placing: { rows: 10, promptKeys: [], hotkeys: [...DIGITS(7), '0', 'r', '?', 'Escape'] },
  battle: { rows: 10, promptKeys: [], hotkeys: ['0', 't', '?', 'Escape'] },
  twoPlayers: { rows: 10, promptKeys: [], hotkeys: ['0', 't', '?', 'Escape'], handsOver: true },
  connectFour: { hotkeys: [...DIGITS(7), '0', 'a', 't', '?', 'Escape'] },
};

export class ModelPage {
  entry = NO_ENTRY;
  /** What has been done and not taken back. */
  effects = [];
  /** Each answer to a question or a hand-over. */
  answers = [];
  chosen = '1';
  confirmation;
  now = 0;
  focus = 'other';
  dispatcher = new Dispatcher(this);
  private previous = '1';
  private replies = [];

  constructor(readonly table) {}

  isBusy = () => this.replies.length > 0;
  showEntry = (entry) => (this.entry = entry);
  run = ({ type }) => this.send(() => this.effects.push(type));

  context() {
    const { confirmation, table } = this;
    const hotkeys = !confirmation
      ? table.hotkeys
      : ['Enter', 'Escape', ...(confirmation.isQuestion ? [] : ['0'])];
    return {
      focus: confirmation ? 'button' : this.focus,
      hotkeys,
      squares: table.rows && table,
      confirmation,
    };
  }

  perform(action) {
    if (this.confirmation && (action.type === 'activate' || action.key === 'Escape'))
      return this.answer(action);
    if (action.type === 'press') return this.press(action.key);
    if (action.type === 'takeBack') return this.takeBack(action.key);
    if (action.type === 'activate') return this.play('the cursor');
    if (action.type !== 'submit')
      return void this.effects.push(`${action.type} ${action.key?.name ?? action.key ?? ''}`.trim());
    const square = parseSquare({ width: this.table.rows, height: this.table.rows }, action.text);
    if (square.ok && !this.confirmation) this.play(action.text.replace(/(\d+)(\D)/, '$2$1'));
    else this.send(() => this.effects.push(`refused ${action.text}`));
  }

  /** Presses keys `gap` milliseconds apart. A newline is Enter. */
  type(text, gap = 1) {
    for (const key of text) this.key(key === '\n' ? 'Enter' : key, gap);
    return this;
  }

  key(name, gap = 1) {
    this.now += gap;
    if (this.dispatcher.press({ name, typed: name, time: this.now })) this.effects.push(`native ${name}`);
    return this;
  }

  /** Lets the host answer so many times. */
  settle(count = Infinity) {
    for (let done = 0; done < count && this.replies.length > 0; done++) {
      this.now++;
      this.replies.shift()();
      this.dispatcher.resume();
    }
    return this;
  }

  private send(reply) {
    this.replies.push(reply);
  }

  private press(key) {
    if (this.table.promptKeys?.includes(key)) [this.previous, this.chosen] = [this.chosen, key];
    else if (key === '0' && !this.confirmation)
      this.send(() => (this.confirmation = { isQuestion: true, shownAt: this.now }));
    else this.send(() => this.effects.push(`pressed ${key}`));
  }

  private takeBack(key) {
    if (this.table.promptKeys.includes(key)) this.chosen = this.previous;
    else this.send(() => this.effects.splice(this.effects.lastIndexOf(`pressed ${key}`), 1));
  }

  private play(square) {
    const offer = this.table.promptKeys?.length ? `${this.chosen} at ` : '';
    this.send(() => {
      this.effects.push(`played ${offer}${square}`);
      this.chosen = '1';
      if (this.table.handsOver) this.confirmation = { isQuestion: false, shownAt: this.now };
    });
  }

  private answer(action) {
    const isYes = action.type === 'activate';
    this.answers.push({ isYes, ...this.confirmation });
    this.send(() => {
      if (isYes) this.effects.push(this.confirmation.isQuestion ? 'exited' : 'took the seat');
      this.confirmation = undefined;
    });
  }
}
