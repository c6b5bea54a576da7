// All that is stored, and the two steps that keep it level with other windows: read and write.
import * as v from 'valibot';
import type { Game } from '../../engine/game';
import { counted } from '../../engine/words';
import { reasonOf } from '../errors';
import { TimeoutError, withTimeout, type Backend, type Report } from './backend';
import type { EntryType } from './log/entries';
import { Log } from './log/log';
import { migrate, MIGRATED, type Migration } from './legacy/migrate';
import { MirroredStore } from './values/mirrored-store';
import { MARK, PracticeLog } from './values/practice-log';
import { Preferences } from './values/preferences';
import { OLD_TALLY, RESULT, TALLIES_MIGRATION } from './log/results';
import { SavedGames } from './values/saved-games';
import { QUARANTINED_PREFIX } from './values/stored-value';
import { WriteQueue } from './values/write-queue';

/** Holds lines of the log that could not be written, so that they outlast the window. */
const UNLOGGED_KEY = 'unlogged';
const unloggedSchema = v.fallback(v.array(v.string()), []);

const succeeds = (work: Promise<void>): Promise<boolean> =>
  work.then(
    () => true,
    () => false,
  );

/** What the games add to storage. */
export interface StoredKinds {
  readonly games: readonly Game[];
  readonly entryTypes: readonly EntryType[];
  readonly migrations: readonly Migration[];
}

export class Storage {
  readonly log: Log;
  readonly savedGames: SavedGames;
  readonly practiceLog: PracticeLog;
  readonly preferences: Preferences;

  private readonly global: WriteQueue;
  private readonly local: WriteQueue;
  private readonly mirrored: MirroredStore;
  private reading?: Promise<unknown>;
  private writing = Promise.resolve(true);
  private timeoutsInARow = 0;
  private migratedKeys: readonly string[] = [];
  /** The problems of the log that the player has been told of, and that have not gone away since. */
  private readonly reported = new Set<'read' | 'write'>();

  /** Reads nothing, so that activation stays quick. */
  constructor(
    private readonly backend: Backend,
    private readonly kinds: StoredKinds,
    private readonly report: Report,
  ) {
    this.global = new WriteQueue(backend, backend.globalState);
    this.local = backend.workspace ? new WriteQueue(backend, backend.workspace.state) : this.global;
    this.mirrored = new MirroredStore(backend, this.local);
    this.log = new Log(backend, [RESULT, MARK, OLD_TALLY, MIGRATED, ...kinds.entryTypes]);
    this.savedGames = new SavedGames(this.mirrored, kinds.games, report);
    this.practiceLog = new PracticeLog(this.mirrored, this.log, (id) => !!this.log.get(RESULT, id), report);
    this.preferences = new Preferences(this.global, report);
  }

  /** Changes whenever the log does, or a game comes in from another window. */
  get revision(): number {
    return this.log.revision + this.mirrored.copiesTaken;
  }

  get hasUnwritten(): boolean {
    const stores = [this.global, this.local, this.mirrored];
    return (
      this.log.unwritten.size + this.migratedKeys.length > 0 ||
      stores.some(({ hasUnwritten }) => hasUnwritten)
    );
  }

  /** Brings this folder's games up to date. If their copies cannot be read, the memento alone serves. */
  readGames(): Promise<void> {
    return this.mirrored.read().catch(() => {});
  }

  /** Reports each value that is in constant use and unreadable. Saved games are checked when they are loaded. */
  check(): void {
    const { savedGames, practiceLog, preferences } = this;
    const running = this.kinds.games.map((game) => savedGames.running(game));
    for (const value of [...running, savedGames.bookmark, practiceLog.recent, preferences.stored])
      value.check();
  }

  /** Takes in what other windows have stored. It may take long, but never rejects. */
  read(): Promise<unknown> {
    // Two readings at once would each parse the whole log. One that is stuck is not waited for.
    const last = this.reading && withTimeout(this.backend, this.reading).catch(() => {});
    const reading = Promise.resolve(last)
      .then(() => Promise.all([this.readGames(), this.readLog()]))
      .finally(() => this.reading === reading && (this.reading = undefined));
    return (this.reading = reading);
  }

  /** Writes all that is unwritten, and tells whether that went well. It never rejects, nor waits for long. */
  async write(): Promise<boolean> {
    // A memento's failure was reported when its value was set.
    const mementos = [this.local, this.global].map((store) => succeeds(store.write()));
    return (await Promise.all([...mementos, this.writeGames(), this.writeLog()])).every(Boolean);
  }

  /** Writes the second copies of this folder's games. */
  writeGames(): Promise<boolean> {
    return succeeds(this.mirrored.write());
  }

  /** Writes the log's new entries. Calls take turns, so that none is written twice. */
  writeLog(): Promise<boolean> {
    return (this.writing = this.writing.then(() => this.appendToLog()));
  }

  /** Clears the log, and everything that was set aside. */
  clearRecords(): void {
    this.log.clear();
    const removals = [this.mirrored, this.global].flatMap((store) =>
      store.keys().flatMap((key) => (key.startsWith(QUARANTINED_PREFIX) ? store.set(key, undefined) : [])),
    );
    const { files } = this.log;
    void Promise.allSettled([...removals, ...[...files.unreadable.keys()].map((name) => files.delete(name))]);
  }

  private async readLog(): Promise<void> {
    const { log } = this;
    try {
      let damaged = await log.read();
      for (const line of this.unlogged()) log.addLine(line, false);
      const migrated = migrate(this.global, log, [TALLIES_MIGRATION, ...this.kinds.migrations]);
      this.migratedKeys = migrated.keys;
      damaged += migrated.damaged;
      if (damaged > 0)
        this.report(`Kept aside ${counted(damaged, 'damaged record')}. Your other records are whole.`);
      for (const error of log.files.unreadable.values()) throw error;
      this.reported.delete('read');
    } catch (error) {
      this.reportOnce('read', `Some of your records could not be read: ${reasonOf(error)}`);
    }
  }

  private async appendToLog(): Promise<boolean> {
    const { log, migratedKeys } = this;
    try {
      await log.write();
    } catch (error) {
      const atRisk = [...log.unwritten].flatMap(([line, isOnlyCopy]) => (isOnlyCopy ? line : []));
      if (atRisk.length === 0) return false;
      this.setUnlogged([...new Set([...this.unlogged(), ...atRisk])]);
      // A busy window can make one write slow. The lines are safe meanwhile, so only a second is worth a warning.
      if (error instanceof TimeoutError && ++this.timeoutsInARow === 1) return false;
      const promise = 'Your latest records are kept, and writing them will be tried again.';
      this.reportOnce('write', `${promise} They could not be written: ${reasonOf(error)}`);
      return false;
    }
    this.timeoutsInARow = 0;
    this.reported.delete('write');
    this.setUnlogged(this.unlogged().filter((line) => !log.isWritten(line)));
    this.migratedKeys = this.migratedKeys === migratedKeys ? [] : this.migratedKeys;
    void Promise.allSettled(migratedKeys.map((key) => this.global.set(key, undefined)));
    // A failure here loses nothing, and the next write tries again.
    await log.compact().catch(() => {});
    return true;
  }

  private unlogged(): string[] {
    return v.parse(unloggedSchema, this.local.get(UNLOGGED_KEY));
  }

  private setUnlogged(lines: readonly string[]): void {
    if (lines.length !== this.unlogged().length)
      this.local.set(UNLOGGED_KEY, lines.length > 0 ? lines : undefined).catch(() => {});
  }

  private reportOnce(problem: 'read' | 'write', message: string): void {
    if (!this.reported.has(problem)) this.report(message);
    this.reported.add(problem);
  }
}
