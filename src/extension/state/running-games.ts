// The running games, one in each slot. Every change to one is stored, and so is seen by other windows.
import { isOver, type Match } from '../../engine/match';
import type { PlayerClock } from '../calendar';
import { noteFurthest, PRACTICE_STATUS } from '../storage/log/practice-status';
import type { Storage } from '../storage/storage';
import type { Bookmark } from '../storage/values/saved-games';
import { GameSession } from './game-session';

const MOST_BOOKMARKED = 10;

export class RunningGames {
  /** Finished games that were found in storage, each with when it was stored. The log may lack their results. */
  readonly finishedElsewhere: { readonly match: Match; readonly at: number }[] = [];
  private readonly sessions = new Map<string, GameSession>();
  private ownBookmark?: Bookmark;
  private onScreen?: GameSession;

  constructor(
    private readonly storage: Storage,
    private readonly clock: PlayerClock,
    /** Where a game belongs: a daily has a slot of its own, and any other game has the folder's for its kind. */
    readonly slotOf: (match: Match) => string,
  ) {}

  /** The game in a slot, which may be over. */
  of(slot: string): GameSession | undefined {
    return this.sessions.get(slot);
  }

  /** The games that are not over, the one shown last first. */
  unfinished(): GameSession[] {
    const slots = [...new Set([...this.bookmark.shown, ...this.storage.savedGames.slots()])];
    return slots
      .flatMap((slot) => this.of(slot) ?? [])
      .filter(({ match }) => !isOver(match) && !this.hasLapsed(match));
  }

  /** Whether this is a daily that was only looked at, and whose day is over. */
  hasLapsed({ record: { origin, moves } }: Match): boolean {
    return origin.kind === 'daily' && moves.length === 0 && origin.date < this.clock.today();
  }

  /** The game that the page was showing last, unless it has since gone to the menu. */
  lastShown(): GameSession | undefined {
    return this.bookmark.isAtTable ? this.of(this.bookmark.shown[0]) : undefined;
  }

  /** Makes each session match what is stored, which another window may have changed. */
  takeUpStored(): void {
    for (const slot of this.storage.savedGames.slots()) {
      const stored = this.storage.savedGames.running(slot);
      const [match, session] = [stored.read(), this.of(slot)];
      if (match === session?.match) continue;
      // An answer that is on its way for the old position must change nothing.
      session?.setMatch(session.match);
      this.sessions.delete(slot);
      if (!match) continue;
      this.sessions.set(slot, new GameSession(match, slot));
      if (isOver(match)) this.finishedElsewhere.push({ match, at: stored.setAt });
      else if (this.slotOf(match) !== slot) this.moveToOwnSlot(slot, match);
    }
  }

  /** Replaces the game in the slot where this one belongs. */
  begin(match: Match): GameSession {
    const session = new GameSession(match, this.slotOf(match));
    this.end(session.slot);
    this.sessions.set(session.slot, session);
    this.update(session, match);
    return session;
  }

  /** Goes to another position of a game. */
  update(session: GameSession, match: Match): void {
    session.setMatch(match);
    this.storage.savedGames.running(session.slot).write(match);
  }

  end(slot: string): void {
    const record = this.of(slot)?.match.record;
    if (!record) return;
    // A game that has been saved can come back, from behind the moves that were seen here.
    if (this.storage.log.get(PRACTICE_STATUS, record.id)) noteFurthest(this.storage.log, record);
    this.sessions.delete(slot);
    this.storage.savedGames.running(slot).write(undefined);
  }

  /** Notes the game on screen. Whenever one comes on, someone else may be at the keyboard. */
  setOnScreen(session: GameSession | undefined): void {
    if (session && session !== this.onScreen) session.seated = undefined;
    this.onScreen = session;
  }

  /** Notes where a restored tab should pick up. */
  storeBookmark(isAtMenu: boolean): void {
    const { shown, isAtTable } = this.bookmark;
    const slot = this.onScreen?.slot;
    if (slot ? isAtTable && shown[0] === slot : !(isAtMenu && isAtTable)) return;
    this.setBookmark([slot ?? [], shown].flat(), slot !== undefined);
  }

  /** Earlier formats kept a daily in the folder's slot. It stays there only if another attempt has its own. */
  private moveToOwnSlot(from: string, match: Match): void {
    const slot = this.slotOf(match);
    const there = this.of(slot)?.match.record;
    if (!there?.moves.length) this.begin(match);
    else if (there.id !== match.record.id) return;
    this.end(from);
    this.setBookmark(
      this.bookmark.shown.map((each) => (each === from ? slot : each)),
      this.bookmark.isAtTable,
    );
  }

  private get bookmark(): Bookmark {
    return (
      this.ownBookmark ??
      this.storage.savedGames.bookmark.read() ?? { version: 1, shown: [], isAtTable: false }
    );
  }

  private setBookmark(shown: string[], isAtTable: boolean): void {
    this.ownBookmark = { version: 1, shown: [...new Set(shown)].slice(0, MOST_BOOKMARKED), isAtTable };
    this.storage.savedGames.bookmark.write(this.ownBookmark);
  }
}
