// What the page is showing: a stack of routes, the messages on the top one, and any question over it.
import { t } from '../../engine/words';
import type { Intent, Notice, Route } from '../protocol';
import type { OpenQuestion } from '../action';
import type { GameSession } from './game-session';

const MOST_NOTICES = 5;
const MENU: Route = { name: 'menu' };
/** These mean something else once the screen has changed. */
const BOUND_TO_REVISION: readonly Intent['type'][] = ['move', 'answer', 'takeSeat'];
/** These act on no game in particular. */
const UNBOUND: readonly Intent['type'][] = ['go', 'start', 'load'];

export class Navigation {
  snapshotRevision = 0;
  notices: readonly Notice[] = [];
  question: OpenQuestion | undefined;
  /** The game that was last opened from History. */
  pastGame: GameSession | undefined;
  /** The menu is always at the bottom, and no two have the same name. */
  private stack: readonly Route[] = [MENU];
  /** The stack as the page closed, until it goes anywhere else. */
  private left?: readonly Route[];
  private lastNoticeId = 0;
  /** The first revision to show another window's change to the game on screen. */
  private takenUpAt = 0;

  get route(): Route {
    return this.stack.at(-1) ?? MENU;
  }

  /** Where Back leads. */
  get previous(): Route {
    return this.stack.at(-2) ?? MENU;
  }

  /** The topmost route that names a game, running or past. */
  get gameRoute(): Route | undefined {
    return this.stack.filter(({ name }) => name === 'game' || name === 'result').at(-1);
  }

  /** Going to a page that is already open returns to it, so Back never leads round in a circle. */
  go(route: Route): void {
    const open = this.stack.findIndex(({ name }) => name === route.name);
    this.setStack([...(open < 0 ? this.stack : this.stack.slice(0, open)), route]);
  }

  back(): void {
    this.go(this.previous);
  }

  /** Goes to a route in place of this one, so that Back leads where it did. */
  replace(route: Route): void {
    this.back();
    this.go(route);
  }

  /** Goes to the menu as the page closes, and notes the routes for `reopen`. */
  close(): void {
    const { stack } = this;
    this.clear();
    this.go(MENU);
    this.left = stack;
  }

  /** Returns to where the page was closed. Tells whether it was closed and has gone nowhere since. */
  reopen(): boolean {
    const { left } = this;
    if (left) this.setStack(left);
    return left !== undefined;
  }

  /** Makes stale any move or answer that was chosen from what the page shows now. */
  bumpRevision(): void {
    this.snapshotRevision++;
  }

  /** Shows that another window has changed the game on screen, or ended it. */
  showTakenUp(isEnded: boolean): void {
    this.clear();
    this.go(isEnded ? MENU : this.route);
    this.takenUpAt = this.snapshotRevision;
    this.tell(
      'news',
      isEnded ? t`That game was ended in another window.` : t`This game has been changed in another window.`,
    );
  }

  /** Whether an intent was chosen from a picture that has since changed, so that it would do what was not meant. */
  isStale({ type }: Intent, snapshotRevision: number): boolean {
    if (BOUND_TO_REVISION.includes(type)) return snapshotRevision !== this.snapshotRevision;
    return snapshotRevision < this.takenUpAt && !UNBOUND.includes(type);
  }

  tell(tone: Notice['tone'], text: string): void {
    const others = this.notices.filter((notice) => notice.text !== text);
    this.notices = [...others, { id: ++this.lastNoticeId, tone, text }].slice(-MOST_NOTICES);
  }

  ask(question: OpenQuestion): void {
    this.question = question;
    this.bumpRevision();
  }

  /** Removes the last action's messages and question. */
  clear(): void {
    if (this.question) this.bumpRevision();
    this.notices = [];
    this.question = undefined;
  }

  private setStack(stack: readonly Route[]): void {
    this.stack = stack;
    this.left = undefined;
    this.bumpRevision();
  }
}
