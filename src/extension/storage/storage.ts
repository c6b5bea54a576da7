// All that is stored, and the two steps that keep it level with other windows: read and write.
import type { Game } from '../../engine/game';
import { plural, t } from '../../engine/words';
import { reasonOf } from '../errors';
import { delay, oneAtATime, remember, SYNCED_KEY, type Backend, type Report } from './backend';
import { Backup } from './backup';
import { formatJson, hashOf } from './json';
import { upgradeDigest } from './legacy/digest';
import { MIGRATED, Upgrade } from './legacy/upgrade';
import { QUARANTINED, type EntryType } from './log/entries';
import { Log } from './log/log';
import { PRACTICE_STATUS } from './log/practice-status';
import { RESULT, TALLY } from './log/results';
import { Preferences } from './values/preferences';
import { SavedGames } from './values/saved-games';
import { QUARANTINED_PREFIX } from './values/stored-value';
import { ValueStore } from './values/value-store';

const RETRY_DELAY_MS = 300;
/** A busy machine can take seconds over a write. This long, something is wrong. */
const STUCK_MS = 20_000;

export class Storage {
  readonly savedGames: SavedGames;
  readonly preferences: Preferences;

  private readonly stores: readonly ValueStore[];
  private readonly upgrade: Upgrade;
  /** Only while the page is open, as a long log takes much memory. */
  private records: { readonly log: Log; readonly backup: Backup } | undefined;
  /** How many times a backup has been asked for, and how many of those have been met. */
  private readonly backups = { asked: 0, written: 0 };
  private hasReportedWrite = false;

  /** Reads nothing, so that activation stays quick. */
  constructor(
    private readonly backend: Backend,
    games: readonly Game[],
    private readonly entryTypes: readonly EntryType[],
    private readonly report: Report,
  ) {
    const { workspace, globalState } = backend;
    const name = workspace ? hashOf(workspace.id) : 'none';
    const folder = new ValueStore(backend, `folders/${name}`, workspace?.state);
    const player = new ValueStore(backend, 'player', globalState);
    const dailies = new ValueStore(backend, 'dailies');
    // Written in this order, so that a daily which moves out of a folder is never in neither place.
    this.stores = [dailies, folder, player];
    this.savedGames = new SavedGames(folder, dailies, games, report);
    this.preferences = new Preferences(player, report);
    this.upgrade = new Upgrade(backend, { folder, player, dailies }, games);
  }

  /** There is no log until all of it has been read, so nothing can take unread for absent. */
  get log(): Log {
    if (!this.records) throw new Error('The records have not been read.');
    return this.records.log;
  }

  get isLoaded(): boolean {
    return this.records !== undefined;
  }

  /** The one value that Settings Sync carries. */
  get digest(): unknown {
    return upgradeDigest(this.backend.globalState.get(SYNCED_KEY));
  }

  /** Each write starts a sync, and too many suspend it. */
  set digest(value: unknown) {
    remember(this.backend.globalState, SYNCED_KEY, value);
  }

  /** Changes whenever the log does, or a value or a digest comes in. The last arrives with no event. */
  get state(): string {
    const { log } = this.records ?? {};
    const counts = this.stores.map(({ changesRead }) => changesRead);
    return formatJson([
      log?.entriesRevision,
      log?.hasUnwritten,
      counts,
      this.backend.globalState.get(SYNCED_KEY),
    ]);
  }

  get hasUnwritten(): boolean {
    const parts = [this.records?.log, this.upgrade, ...this.stores];
    return this.backups.written < this.backups.asked || parts.some((part) => part?.hasUnwritten);
  }

  /** Takes in what other windows have stored: all of it, or only the games and preferences. */
  async read(needsLog: boolean): Promise<void> {
    await this.withRetries(async () => {
      await Promise.all([this.records?.log, ...this.stores].map((part) => part?.read()));
      this.upgrade.moveValues();
      if (needsLog && !this.records) await this.load();
    });
    if (this.records) this.reportDamage(this.log);
  }

  /** Writes all that is unwritten, and tells whether that went well. It may take long, but never rejects. */
  readonly write = oneAtATime(() =>
    this.attemptWrite(async () => {
      const { upgrade, records, stores } = this;
      const removals = [...upgrade.removals];
      // The log goes first, so that no stored game is ahead of its result or of the help that it had.
      for (const part of [records?.log, ...stores]) await part?.write().finally(this.watchForStall());
      for (const remove of removals) if (upgrade.removals.delete(remove)) remove();
    }),
  );

  /** The same, and then the backup if it is due. */
  readonly flush = oneAtATime(async () => {
    const { backups, records } = this;
    const { asked } = backups;
    const backUp = async (): Promise<void> => {
      if (backups.written < asked) await records?.backup.write();
      backups.written = asked;
    };
    return (await this.write()) && this.attemptWrite(backUp);
  });

  /** Has the next `flush` write the backup. That starts a sync, so it is never done for an ordinary move. */
  backUp(): void {
    this.backups.asked++;
  }

  /** Frees the log's memory. Call it only once all is flushed. */
  unload(): void {
    this.records = undefined;
  }

  /** Clears the log, the digest, and everything that was quarantined. */
  clearRecords(): void {
    this.log.clear();
    this.digest = undefined;
    for (const store of this.stores)
      for (const key of store.keys()) if (key.startsWith(QUARANTINED_PREFIX)) store.set(key, undefined);
    this.backUp();
  }

  private async load(): Promise<void> {
    const { backend, savedGames, preferences, report } = this;
    const log = new Log(backend, [RESULT, PRACTICE_STATUS, TALLY, MIGRATED, ...this.entryTypes]);
    const uncopied = this.stores.filter(({ copy }) => !copy);
    const backup = new Backup(backend, log, uncopied, report);
    // In this order, so that what another window is moving is found in one place or the other.
    const oldFiles = await this.upgrade.readOldLog();
    await log.read();
    await backup.restore();
    this.upgrade.moveRecords(log, oldFiles, savedGames);
    this.records = { log, backup };
    if (log.hasUnwritten) this.backUp();
    // Saved games are checked when they are loaded.
    const running = savedGames.slots().map((slot) => savedGames.running(slot));
    for (const value of [...running, savedGames.bookmark, preferences.stored]) value.check();
    savedGames.restoreCopies();
    this.reportDamage(
      log,
      oldFiles.flatMap(({ name, isDamaged }) => (isDamaged ? name : [])),
    );
  }

  /** Each piece of damage is noted in the log, so that it is reported only once. */
  private reportDamage(log: Log, files = log.files.damaged): void {
    const isNew = (text: string): boolean =>
      !log.get(QUARANTINED, hashOf(text)) &&
      log.addLine(JSON.stringify({ kind: QUARANTINED.kind, id: hashOf(text), at: 0, text }));
    const count = [...log.damaged].filter(isNew).length;
    if (count > 0)
      this.report(
        plural(
          count,
          t`Kept aside ${count} damaged record. Your other records are whole.`,
          t`Kept aside ${count} damaged records. Your other records are whole.`,
        ),
      );
    for (const name of files.filter(isNew))
      this.report(
        t`The file of records ${name} has been cut short or changed. The games that could be read from it still count.`,
      );
  }

  /** Another window may have just replaced a file, and Windows refuses some operations for a moment. */
  private withRetries(work: () => Promise<void>): Promise<void> {
    return work()
      .catch(work)
      .catch(() => delay(this.backend, RETRY_DELAY_MS).then(work));
  }

  private async attemptWrite(work: () => Promise<void>): Promise<boolean> {
    try {
      await this.withRetries(work);
      this.hasReportedWrite = false;
      return true;
    } catch (error) {
      this.reportUnwritten(reasonOf(error));
      return false;
    }
  }

  /** Each part has its own time limit, so that many slow writes do not add up to an alarm. */
  private watchForStall(): () => void {
    return this.backend.setTimer(STUCK_MS, () => this.reportUnwritten(t`Storage is not answering.`));
  }

  private reportUnwritten(reason: string): void {
    const problem = t`Your latest moves and records are kept in this window, but could not be written yet.`;
    if (!this.hasReportedWrite) this.report(`${problem} (${reason})`);
    this.hasReportedWrite = true;
  }
}
