// The running games, one of each kind. Memory holds the truth, and every change is written through to storage.
import type { Game } from '../../engine/game';
import { GAMES } from '../../engine/games';
import { isOver, type Match } from '../../engine/match';
import type { Mark, Marks, PracticeReason } from '../storage/marks';
import type { Bookmark, Shelf } from '../storage/shelf';
import { Table } from './table';

export class Tables {
  private readonly tables = new Map<Game, Table | undefined>();
  private knownBookmark?: Bookmark;

  constructor(
    private readonly shelf: Shelf,
    private readonly marks: Marks,
  ) {}

  /** The game of this kind, which may be over. It is read from storage the first time. */
  of(game: Game): Table | undefined {
    if (!this.tables.has(game)) {
      const match = this.shelf.running(game).read();
      this.tables.set(game, match && new Table(match, this.markFor(match)));
    }
    return this.tables.get(game);
  }

  /** The games that are not over, the one shown last first. */
  running(): Table[] {
    return this.gamesByRecency()
      .flatMap((game) => this.of(game) ?? [])
      .filter((table) => !isOver(table.match));
  }

  /** The table that the tab was showing last, unless it has since gone to the menu. */
  lastShown(): Table | undefined {
    return this.bookmark.isAtTable ? this.of(this.gamesByRecency()[0]) : undefined;
  }

  /** Notes which game the tab is showing, or that it has gone to the menu. */
  noteShown(game: Game | undefined): void {
    const { shown, isAtTable } = this.bookmark;
    if (game ? isAtTable && shown[0] === game.id : !isAtTable) return;
    const next = {
      ...this.bookmark,
      shown: game ? [...new Set([game.id, ...shown])] : shown,
      isAtTable: game !== undefined,
    };
    this.knownBookmark = next;
    this.shelf.bookmark.change(() => next);
  }

  /** Replaces the running game of its kind with a new one. */
  begin(match: Match, practice: PracticeReason | null): Table {
    return this.seat(match, { id: match.record.id, furthest: match.record.moves.length, practice });
  }

  /** Replaces the running game of its kind with one that has a history. */
  reopen(match: Match): Table {
    return this.seat(match, this.markFor(match));
  }

  /** Moves a table on to another position, and keeps it. */
  update(table: Table, match: Match): void {
    const { id, furthest, practice } = this.markFor(table.match);
    table.mark = { id, furthest: Math.max(furthest, match.record.moves.length), practice };
    table.become(match);
    this.keep(table);
  }

  makePractice(table: Table, reason: PracticeReason): void {
    const mark = this.markFor(table.match);
    table.mark = { ...mark, practice: mark.practice ?? reason };
    this.keep(table);
  }

  end(game: Game): void {
    this.tables.set(game, undefined);
    void this.shelf.running(game).write(undefined);
  }

  /** Whether ending the running game of this kind would lose moves. */
  hasUnsavedMoves(game: Game): boolean {
    const match = this.of(game)?.match;
    if (!match || isOver(match)) return false;
    const saved = this.shelf.saved(game).read()?.record;
    return match.record.moves.some(
      (move, index) => saved?.id !== match.record.id || saved.moves[index] !== move,
    );
  }

  /** The worst that this window or any other knows of a game, were it to go on from this position. */
  markFor({ game, record }: Match): Mark {
    const known = [this.tables.get(game)?.mark, this.marks.find(record.id)].filter(
      (mark) => mark?.id === record.id,
    ) as Mark[];
    const furthest = Math.max(record.moves.length, ...known.map((mark) => mark.furthest));
    const marked = known.length === 0 ? 'unknown' : known.find((mark) => mark.practice)?.practice;
    return {
      id: record.id,
      furthest,
      practice: marked ?? (record.moves.length < furthest ? 'rewound' : null),
    };
  }

  private get bookmark(): Bookmark {
    return (this.knownBookmark ??= this.shelf.bookmark.read());
  }

  private gamesByRecency(): Game[] {
    const shown = this.bookmark.shown.flatMap((id) => GAMES.filter((game) => game.id === id));
    return [...new Set([...shown, ...GAMES])];
  }

  private seat(match: Match, mark: Mark): Table {
    const table = new Table(match, mark);
    this.tables.set(match.game, table);
    this.keep(table);
    return table;
  }

  private keep({ match, mark }: Table): void {
    void this.shelf.running(match.game).write(match);
    this.marks.put(mark, () =>
      GAMES.flatMap((game) => [this.of(game)?.match, this.shelf.saved(game).read()]).flatMap(
        (held) => held?.record.id ?? [],
      ),
    );
  }
}
