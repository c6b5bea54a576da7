// The running games, one in each slot. Every change to one is stored, and so is seen by other windows.
import { isOver, type Match } from '../../engine/match';
import type { Log } from '../storage/log/log';
import { noteFurthest, PRACTICE_STATUS } from '../storage/log/practice-status';
import type { Bookmark, SavedGames } from '../storage/values/saved-games';
import { GameSession } from './game-session';

export class RunningGames {
  private readonly sessions = new Map<string, GameSession>();
  private ownBookmark?: Bookmark;
  private onScreen?: GameSession;

  constructor(
    private readonly savedGames: SavedGames,
    private readonly log: Log,
  ) {}

  /** The game in a slot, which may be over. */
  of(slot: string): GameSession | undefined {
    return this.sessions.get(slot);
  }

  /** The games that are not over, the one shown last first. */
  unfinished(): GameSession[] {
    const slots = [...new Set([...this.bookmark.shown, ...this.savedGames.slots()])];
    return slots.flatMap((slot) => this.of(slot) ?? []).filter(({ match }) => !isOver(match));
  }

  /** The game that the page was showing last, unless it has since gone to the menu. */
  lastShown(): GameSession | undefined {
    return this.bookmark.isAtTable ? this.of(this.bookmark.shown[0]) : undefined;
  }

  /** Makes each session match what is stored, which another window may have changed. */
  takeUpStored(): void {
    for (const slot of this.savedGames.slots()) {
      const [match, session] = [this.savedGames.running(slot).read(), this.of(slot)];
      if (match === session?.match) continue;
      if (match) this.sessions.set(slot, new GameSession(match, slot));
      else this.sessions.delete(slot);
      if (session) session.setMatch(match ?? session.match);
    }
  }

  /** Replaces the game in a slot. */
  begin(slot: string, match: Match): GameSession {
    const session = new GameSession(match, slot);
    this.end(slot);
    this.sessions.set(slot, session);
    this.update(session, match);
    return session;
  }

  /** Goes to another position of a game. */
  update(session: GameSession, match: Match): void {
    session.setMatch(match);
    this.savedGames.running(session.slot).write(match);
  }

  end(slot: string): void {
    const record = this.of(slot)?.match.record;
    if (!record) return;
    // A game that has been saved can come back, from behind the moves that were seen here.
    if (this.log.get(PRACTICE_STATUS, record.id)) noteFurthest(this.log, record);
    this.sessions.delete(slot);
    this.savedGames.running(slot).write(undefined);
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
    const slots = [...new Set([slot ?? [], shown].flat())].filter((each) => this.of(each));
    this.ownBookmark = { version: 1, shown: slots, isAtTable: slot !== undefined };
    this.savedGames.bookmark.write(this.ownBookmark);
  }

  private get bookmark(): Bookmark {
    return this.ownBookmark ?? this.savedGames.bookmark.read() ?? { version: 1, shown: [], isAtTable: false };
  }
}
