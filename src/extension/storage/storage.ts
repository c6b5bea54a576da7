// All that is stored, and the two steps that keep it level with other windows: read and write.
import type { Game } from '../../engine/game';
import { isOver, openRecord } from '../../engine/match';
import { plural, t } from '../../engine/words';
import { reasonOf } from '../errors';
import { oneAtATime, SYNCED_KEY, waitAtMost, type Backend, type Report } from './backend';
import { hashOf } from './json';
import { Upgrade } from './legacy/upgrade';
import type { EntryType } from './log/entries';
import { Log } from './log/log';
import { PRACTICE_STATUS } from './log/practice-status';
import { GRADED, RESULT, RESULT_V2 } from './log/results';
import { sweep } from './sweep';
import { Preferences } from './values/preferences';
import { SavedGames } from './values/saved-games';
import { QUARANTINED_PREFIX } from './values/stored-value';
import { SyncedValue } from './values/synced-value';
import { ValueStore } from './values/value-store';

/** A move waits no longer than this to learn of other windows' moves. */
const CATCH_UP_WAIT_MS = 250;
/** A busy machine can take seconds over a write. This long, something is wrong. */
const STUCK_MS = 20_000;

export class Storage {
  readonly log: Log;
  readonly savedGames: SavedGames;
  readonly preferences: Preferences;
  readonly digest: SyncedValue;

  private readonly stores: readonly ValueStore[];
  private readonly upgrade: Upgrade;
  private hasReadValues = false;
  private hasCaughtUp = false;
  private hasChecked = false;
  /** The problems that the player has been told of, and that have not gone away since. */
  private readonly reported = new Set<string>();

  /** Reads nothing, so that activation stays quick. */
  constructor(
    private readonly backend: Backend,
    private readonly games: readonly Game[],
    entryTypes: readonly EntryType[],
    private readonly report: Report,
  ) {
    const { workspace } = backend;
    const folder = new ValueStore(
      backend,
      `folders/${workspace ? hashOf(workspace.id) : 'none'}`,
      workspace?.state,
    );
    const player = new ValueStore(backend, 'player', backend.globalState);
    const dailies = new ValueStore(backend, 'dailies');
    // Written in this order, so that a daily which moves out of a folder is never in neither place.
    this.stores = [dailies, folder, player];
    this.digest = new SyncedValue(backend.globalState, SYNCED_KEY);
    this.log = new Log(backend, [
      RESULT,
      RESULT_V2,
      PRACTICE_STATUS,
      GRADED,
      ...Upgrade.ENTRY_TYPES,
      ...entryTypes,
    ]);
    this.savedGames = new SavedGames(folder, dailies, games, report);
    this.preferences = new Preferences(player, report);
    this.upgrade = new Upgrade(backend, folder, this.log);
  }

  /** Changes whenever the log does, or a value comes in from another window. */
  get revision(): number {
    return [...this.stores, this.digest].reduce(
      (sum, { changesRead }) => sum + changesRead,
      this.log.revision,
    );
  }

  get hasUnwritten(): boolean {
    return [this.log, this.upgrade, ...this.stores].some(({ hasUnwritten }) => hasUnwritten);
  }

  /** Takes in the games and preferences that other windows have stored. It never rejects. */
  readonly readValues = oneAtATime(() =>
    this.attempt(t`Your games could not be read.`, async () => {
      await Promise.all(this.stores.map((store) => store.read()));
      if (!this.hasReadValues) this.upgrade.moveValues();
      this.hasReadValues = true;
    }),
  );

  /** The same, but if storage is slow, play goes on with what is known. The first reading gets longer. */
  catchUp(): Promise<unknown> {
    const limit = this.hasCaughtUp ? CATCH_UP_WAIT_MS : undefined;
    this.hasCaughtUp = true;
    return waitAtMost(this.backend, this.readValues(), limit);
  }

  /** Takes in all that other windows have stored. It may take long, but never rejects. */
  readonly read = oneAtATime(async () => {
    await this.readValues();
    await this.attempt(t`Some of your records could not be read.`, async () => {
      const { lines, files } = await this.log.read();
      this.digest.read();
      const damaged = lines + this.upgrade.moveRecords();
      if (damaged > 0)
        this.report(
          plural(
            damaged,
            t`Kept aside ${damaged} damaged record. Your other records are whole.`,
            t`Kept aside ${damaged} damaged records. Your other records are whole.`,
          ),
        );
      for (const name of files)
        this.report(
          t`The file of records ${name} has been cut short or changed. The games that could be read from it still count.`,
        );
      for (const error of this.log.files.unreadable.values()) throw error;
    });
  });

  /** Writes all that is unwritten, and tells whether that went well. It may take long, but never rejects. */
  readonly write = oneAtATime(async () => {
    const problem = t`Your latest moves and records are kept in this window, but could not be written yet.`;
    // Each part has its own time limit, so that many slow writes do not add up to an alarm.
    const write = (part: ValueStore | Log): Promise<void> =>
      part
        .write()
        .finally(
          this.backend.setTimer(STUCK_MS, () => this.reportOnce(problem, t`Storage is not answering.`)),
        );
    return this.attempt(problem, async () => {
      try {
        for (const store of this.stores) await write(store);
      } finally {
        // After the games, as a finished game that is stored alone gets its result when it is next read.
        await write(this.log);
      }
      this.upgrade.removeMoved();
    });
  });

  /** Sweeps, and reports each value in constant use that is unreadable. Saved games are checked when loaded. */
  checkOnce(): void {
    if (this.hasChecked) return;
    this.hasChecked = true;
    const { savedGames, preferences } = this;
    const running = savedGames.slots().map((slot) => savedGames.running(slot));
    for (const value of [...running, savedGames.bookmark, preferences.stored]) value.check();
    this.read()
      .then(() => sweep(this.backend, (value, at) => this.isSpent(value, at)))
      .catch(() => {});
  }

  /** Clears the log, the digest, and everything that was quarantined. */
  clearRecords(): void {
    this.log.clear();
    this.digest.set(undefined);
    for (const store of this.stores)
      for (const key of store.keys()) if (key.startsWith(QUARANTINED_PREFIX)) store.set(key, undefined);
  }

  /** Whether an old running game has nothing to lose: a daily that was only looked at, or one that is over and logged. */
  private isSpent(value: unknown, at: number): boolean {
    const match = openRecord(value, this.games);
    if (!match.ok || !this.log.isLoaded) return false;
    const { id, origin, moves } = match.value.record;
    if (!isOver(match.value)) return origin.kind === 'daily' && moves.length === 0;
    return this.log.get(RESULT, id) !== undefined || !this.log.isSinceClearing(at);
  }

  private async attempt(problem: string, work: () => Promise<void>): Promise<boolean> {
    try {
      await work();
      this.reported.delete(problem);
      return true;
    } catch (error) {
      this.reportOnce(problem, reasonOf(error));
      return false;
    }
  }

  private reportOnce(problem: string, reason: string): void {
    if (!this.reported.has(problem)) this.report(`${problem} (${reason})`);
    this.reported.add(problem);
  }
}
