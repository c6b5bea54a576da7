// The running games, one of each kind. Handlers change them in memory, and `store` then writes what changed.
import type { Game } from '../../engine/game';
import { isOver, type Match } from '../../engine/match';
import type { Bookmark, SavedGames } from '../storage/values/saved-games';
import { GameSession } from './game-session';

export class RunningGames {
  private readonly sessions = new Map<Game, GameSession | undefined>();
  /** The match of each kind that this window last read or wrote. */
  private readonly stored = new Map<Game, Match | undefined>();
  private ownBookmark?: Bookmark;
  private onScreen?: GameSession;

  constructor(
    private readonly games: readonly Game[],
    private readonly savedGames: SavedGames,
  ) {}

  /** The game of this kind, which may be over. Until this window shows it, it follows what other windows store. */
  of(game: Game): GameSession | undefined {
    const session = this.sessions.get(game);
    if (session?.wasShown || session?.match !== this.stored.get(game)) return session;
    const match = this.savedGames.running(game).read();
    if (match !== session?.match) {
      this.sessions.set(game, match && new GameSession(match));
      this.stored.set(game, match);
    }
    return this.sessions.get(game);
  }

  /** The games that are not over, the one shown last first. */
  unfinished(): GameSession[] {
    return this.gamesByRecency().flatMap((game) => this.unfinishedOf(game) ?? []);
  }

  /** The first of `unfinished`, without replaying the others. */
  lastUnfinished(): GameSession | undefined {
    const game = this.gamesByRecency().find((each) => this.unfinishedOf(each));
    return game && this.of(game);
  }

  /** The game that the page was showing last, unless it has since gone to the menu. */
  lastShown(): GameSession | undefined {
    return this.bookmark.isAtTable ? this.of(this.gamesByRecency()[0]) : undefined;
  }

  /** Replaces the running game of its kind. */
  begin(match: Match): GameSession {
    const session = new GameSession(match);
    this.sessions.set(match.game, session);
    this.stored.delete(match.game);
    return session;
  }

  end(game: Game): void {
    this.sessions.set(game, undefined);
  }

  /** Whether ending the running game of this kind would lose moves. */
  hasUnsavedMoves(game: Game): boolean {
    const record = this.unfinishedOf(game)?.match.record;
    if (!record) return false;
    const saved = this.savedGames.saved(game).read()?.record;
    return record.moves.some((move, index) => saved?.id !== record.id || saved.moves[index] !== move);
  }

  /** Notes the game on screen. Whenever one comes on, someone else may be at the keyboard. */
  setOnScreen(session: GameSession | undefined): void {
    if (session && session !== this.onScreen) {
      session.wasShown = true;
      session.seated = undefined;
    }
    this.onScreen = session;
  }

  /** Writes each game that has changed, and where a restored tab should pick up. */
  store(isAtMenu: boolean): void {
    for (const [game, session] of this.sessions) {
      if (session?.match === this.stored.get(game)) continue;
      this.stored.set(game, session?.match);
      void this.savedGames.running(game).write(session?.match);
    }
    const { shown, isAtTable } = this.bookmark;
    const id = this.onScreen?.match.game.id;
    if (id && !(isAtTable && shown[0] === id)) this.setBookmark([...new Set([id, ...shown])], true);
    else if (isAtMenu && isAtTable) this.setBookmark(shown, false);
  }

  private get bookmark(): Bookmark {
    return this.ownBookmark ?? this.savedGames.bookmark.read() ?? { version: 1, shown: [], isAtTable: false };
  }

  private setBookmark(shown: string[], isAtTable: boolean): void {
    this.ownBookmark = { version: 1, shown, isAtTable };
    this.savedGames.bookmark.writeQuietly(this.ownBookmark);
  }

  private unfinishedOf(game: Game): GameSession | undefined {
    const session = this.of(game);
    return session && !isOver(session.match) ? session : undefined;
  }

  private gamesByRecency(): Game[] {
    const shown = this.bookmark.shown.flatMap((id) => this.games.filter((game) => game.id === id));
    return [...new Set([...shown, ...this.games])];
  }
}
