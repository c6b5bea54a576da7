// The running games, one in each slot. Every change to one is stored, and so is seen by other windows.
import { isOver, type Match } from '../../engine/match';
import type { PlayerClock } from '../calendar';
import { noteFurthest, PRACTICE_STATUS } from '../storage/log/practice-status';
import { openResult, RESULT } from '../storage/log/results';
import type { Storage } from '../storage/storage';
import type { Bookmark } from '../storage/values/saved-games';
import { GameSession } from './game-session';
import { isPastDeadline } from './modes';

const MOST_BOOKMARKED = 10;

export class RunningGames {
  private readonly sessions = new Map<string, GameSession>();
  private ownBookmark?: Bookmark;
  private onScreen?: GameSession;

  constructor(
    private readonly storage: Storage,
    private readonly clock: PlayerClock,
    /** Where a game belongs. */
    readonly slotOf: (match: Match) => string,
  ) {}

  /** The game in a slot, which may be over. */
  of(slot: string): GameSession | undefined {
    return this.sessions.get(slot);
  }

  /** The games to offer to continue, the one shown last first. */
  unfinished(): GameSession[] {
    const slots = [...new Set([...this.bookmark.shown, ...this.storage.savedGames.slots()])];
    return slots
      .flatMap((slot) => this.of(slot) ?? [])
      .filter(({ match }) => !isOver(match) && !isPastDeadline(match.record, this.clock.today()));
  }

  /** The game that the page was showing last, unless it has since gone to the menu. */
  lastShown(): GameSession | undefined {
    return this.bookmark.isAtTable ? this.of(this.bookmark.shown[0]) : undefined;
  }

  /** Makes each session match what is stored, which another window may have changed. */
  takeUpStored(): void {
    for (const slot of new Set([...this.storage.savedGames.slots(), ...this.sessions.keys()])) {
      if (this.storage.isLoaded) this.settle(slot);
      const [match, session] = [this.storage.savedGames.running(slot).read(), this.of(slot)];
      if (match === session?.match) continue;
      // An answer that is on its way for the old position must change nothing.
      session?.setMatch(session.match);
      if (match) this.sessions.set(slot, new GameSession(match, slot));
      else this.sessions.delete(slot);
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
    this.noteFurthest(slot);
    if (this.sessions.delete(slot)) this.storage.savedGames.running(slot).write(undefined);
  }

  /** A game that has been saved can come back, from behind the moves that were seen in this slot. */
  noteFurthest(slot: string): void {
    const [record, { log }] = [this.of(slot)?.match.record, this.storage];
    if (record && log.get(PRACTICE_STATUS, record.id)) noteFurthest(log, record);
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
    const slots = [...new Set([slot ?? [], shown].flat())].slice(0, MOST_BOOKMARKED);
    this.ownBookmark = { version: 1, shown: slots, isAtTable: slot !== undefined };
    this.storage.savedGames.bookmark.write(this.ownBookmark);
  }

  /** A game with a result is finished, whatever its slot says. A past day's slot goes once it has nothing to lose. */
  private settle(slot: string): void {
    const stored = this.storage.savedGames.running(slot);
    const match = stored.read();
    if (!match) return;
    const { record } = match;
    const result = isOver(match) ? undefined : this.storage.log.get(RESULT, record.id);
    const isSpent = result !== undefined || isOver(match) || record.moves.length === 0;
    const isDaysOwn = slot !== record.game && slot !== this.onScreen?.slot;
    if (isSpent && isDaysOwn && isPastDeadline(record, this.clock.today())) return stored.forget();
    const finished = result && openResult(result, [match.game]);
    if (finished?.ok && isOver(finished.value)) stored.write(finished.value);
  }

  private get bookmark(): Bookmark {
    return (
      this.ownBookmark ??
      this.storage.savedGames.bookmark.read() ?? { version: 1, shown: [], isAtTable: false }
    );
  }
}
