// A member of a team, and a folder for members to share.
import { dailyDeal } from '../../src/engine/simp-city/daily';
import { playedOut } from './cities';
import { TestWindow } from './window';

export class MemoryFolder {
  path = '/shared/team';
  texts = new Map<string, string>();
  writes = 0;
  /** Runs before each operation, which it can delay or refuse. */
  before: (operation: string, name?: string) => unknown = () => {};

  async list() {
    await this.before('list');
    return [...this.texts.keys()];
  }

  async read(name) {
    await this.before('read', name);
    return this.texts.get(name);
  }

  async write(name, text) {
    await this.before('write', name);
    this.writes++;
    this.texts.set(name, text);
  }
}

export class Member extends TestWindow {
  paste(...results) {
    return this.send({ type: 'paste', text: results.map(({ text }) => text).join('\n\n') });
  }

  async team(date?) {
    await this.send({ type: 'go', to: { name: 'team', date } });
    await this.wait(0);
    return this.screen;
  }

  async names() {
    return (await this.team()).players.map(({ who, results }) => `${who.name} ${results}`).sort();
  }

  async keyOf(name) {
    return (await this.team()).players.find(({ who }) => who.name === name).who.key;
  }

  /** Plays a day's island on that day, and gives what Share copies. */
  async play(daily, seed, name?) {
    this.machine.time = Math.max(this.machine.time, new Date(`${daily.date}T12:00`).getTime());
    await this.send({ type: 'daily', ...daily });
    await this.move(...playedOut(dailyDeal(daily), seed));
    await this.send('stopThinking');
    if (name !== undefined && this.screen.records.shareAsksName)
      await this.send({ type: 'shareAs', text: name });
    return { text: this.screen.records.share, score: this.screen.view.score };
  }

  /** Imports another machine's records as the player's own. */
  async importFrom(other) {
    await other.send('exportRecords');
    this.file = other.file;
    await this.insist('importRecords');
    await this.wait(0);
  }
}

/** A member whose clock stands at nine on a day of December 2026. */
export function startingOn(day) {
  const member = new Member();
  member.machine.time = new Date(`2026-12-${day}T09:00`).getTime();
  return member;
}
