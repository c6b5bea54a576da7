// What the page is showing: the route, the messages on it, and any question over it.
import { t } from '../../engine/words';
import type { Intent, Notice, Route } from '../protocol';
import type { OpenQuestion } from '../action';
import type { GameSession } from './game-session';

const MOST_NOTICES = 5;
/** These mean something else once the screen has changed. */
const BOUND_TO_REVISION: readonly Intent['type'][] = ['move', 'answer', 'takeSeat'];
/** These act on no game in particular. */
const UNBOUND: readonly Intent['type'][] = ['go', 'start', 'load'];

export class Navigation {
  route: Route = { name: 'menu' };
  revision = 0;
  notices: readonly Notice[] = [];
  question: OpenQuestion | undefined;
  /** The game that was last opened from History. */
  pastGame: GameSession | undefined;
  private previous: Route = { name: 'menu' };
  private left?: { readonly route: Route; readonly previous: Route };
  private lastNoticeId = 0;
  /** The first revision to show another window's change to the game on screen. */
  private takenUpAt = 0;

  go(route: Route): void {
    // Turning the pages of the rules or the scores is not a step to go back over.
    if (route.name !== this.route.name) this.previous = this.route;
    // Or Back would lead into the result that has just been left, and round again.
    if (this.route.name === 'result' && route.name === this.pastGame?.past?.from.name)
      this.previous = { name: 'menu' };
    this.route = route;
    this.left = undefined;
    this.bumpRevision();
  }

  /** Goes to a route in place of this one, so that Back leads where it did. */
  replace(route: Route): void {
    const { previous } = this;
    this.go(route);
    this.previous = previous;
  }

  back(): void {
    this.go(this.previous);
    this.previous = { name: 'menu' };
  }

  /** Goes to the menu as the page closes, and notes the route for `reopen`. */
  close(): void {
    const { route, previous } = this;
    this.clear();
    this.go({ name: 'menu' });
    this.left = { route, previous };
  }

  /** Returns to where the page was closed. Tells whether it was closed and has gone nowhere since. */
  reopen(): boolean {
    const { left } = this;
    if (!left) return false;
    this.go(left.route);
    this.previous = left.previous;
    return true;
  }

  /** Makes stale any move or answer that was chosen from what the page shows now. */
  bumpRevision(): void {
    this.revision++;
  }

  /** Shows that another window has changed the game on screen, or ended it. */
  showTakenUp(isEnded: boolean): void {
    this.clear();
    this.go(isEnded ? { name: 'menu' } : this.route);
    this.takenUpAt = this.revision;
    this.tell(
      'news',
      isEnded ? t`That game was ended in another window.` : t`This game has been changed in another window.`,
    );
  }

  /** Whether an intent was chosen from a picture that has since changed, so that it would do what was not meant. */
  isStale({ type }: Intent, revision: number): boolean {
    if (BOUND_TO_REVISION.includes(type)) return revision !== this.revision;
    return revision < this.takenUpAt && !UNBOUND.includes(type);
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
}
