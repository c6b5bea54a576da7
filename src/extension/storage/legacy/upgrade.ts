// Moves what earlier formats stored into today's files, and removes it from its old place once they are written.
import * as v from 'valibot';
import type { Game } from '../../../engine/game';
import { dateOfDay } from '../../calendar';
import { CLEARED_DAYS, OWN_NAME } from '../../simp-city/entries';
import { remember, SYNCED_KEY, type Backend, type Memento } from '../backend';
import { countSchema, formatJson, hashOf } from '../json';
import { entryType } from '../log/entries';
import { readLogFile, type LogFile } from '../log/log-files';
import type { Log } from '../log/log';
import { PRACTICE_STATUS } from '../log/practice-status';
import { RESULT } from '../log/results';
import type { SavedGames } from '../values/saved-games';
import type { ValueStore } from '../values/value-store';
import { convertOldValues, oldValuesIn } from './format-1';
import { upgradeGames } from './games';
import { timeOfClearing, upgradeLines } from './lines';

/** What has been moved, under its hash. An old window can put it back, even after a clearing. */
export const MIGRATED = entryType('migrated', v.object({}), { isPermanent: true });

const OLD_LOG = 'log';
const INSTALLATION_KEY = 'upgradedAs';
const FOLDER_KEY = /^(aside\.)?(running|saved|bookmark|marks)\b/;
const stampsSchema = v.fallback(v.record(v.string(), v.fallback(countSchema, 0)), {});
const linesSchema = v.fallback(v.array(v.string()), []);
const marksSchema = v.object({ version: v.literal(1), marks: v.array(v.unknown()) });
const syncedSchema = v.fallback(v.object({ months: v.record(v.string(), countSchema) }), { months: {} });

export class Upgrade {
  /** Each is to be run once all that is in memory now has been written. */
  readonly removals = new Set<() => void>();
  /** Where the earlier formats kept this window's games. */
  private readonly local: Memento;
  /** Those games as they were at the start, since reading the files replaces them. */
  private found: ReadonlyMap<string, unknown>;

  constructor(
    private readonly backend: Backend,
    private readonly stores: Record<'folder' | 'player' | 'dailies', ValueStore>,
    private readonly games: readonly Game[],
  ) {
    this.local = backend.workspace?.state ?? backend.globalState;
    this.found = new Map(this.local.keys().map((key) => [key, this.local.get(key)]));
  }

  get hasUnwritten(): boolean {
    return this.removals.size > 0;
  }

  /** Format 2 stamped each value in the memento, which could be ahead of its file. Call it once the files are read. */
  moveValues(): void {
    const { found } = this;
    this.found = new Map();
    const stamps = v.parse(stampsSchema, found.get('stamps'));
    // A folder's memento stays in use, but `globalState` does not.
    const leaving = this.backend.workspace ? [] : [...found.keys()].filter((key) => FOLDER_KEY.test(key));
    for (const key of new Set([...Object.keys(stamps), ...leaving]))
      this.stores.folder.restore(key, { value: found.get(key), fileRevision: stamps[key] ?? 1 });
    if (found.size > 0) this.remove(this.local, ['stamps', ...leaving]);
  }

  /** The log of formats 2 and 3. */
  async readOldLog(): Promise<LogFile[]> {
    const { files } = this.backend;
    const names = (await files.list(OLD_LOG)).filter((name) => /\.jsonl(\.gz)?$/.test(name));
    return Promise.all(names.map((name) => readLogFile(files, OLD_LOG, name)));
  }

  /** Call it once today's log is read. */
  moveRecords(log: Log, oldFiles: readonly LogFile[], savedGames: SavedGames): void {
    const { backend, stores, local } = this;
    const add = (entry: object): boolean => log.addLine(formatJson(entry));

    const unmoved = oldFiles.filter(({ name }) => !log.get(MIGRATED, hashOf(name)));
    const lines = [...unmoved.flatMap((file) => file.lines), ...v.parse(linesSchema, local.get('unlogged'))];
    const clearedAt = timeOfClearing(lines);
    for (const line of upgradeLines(lines)) log.addLine(line);
    if (clearedAt > 0)
      add({ kind: CLEARED_DAYS.kind, id: 'old', at: clearedAt, ...this.syncedUpTo(clearedAt) });
    for (const { name } of unmoved) add({ kind: MIGRATED.kind, id: hashOf(name), at: 0 });
    for (const { name } of oldFiles.filter(({ isDamaged }) => !isDamaged))
      this.removals.add(() => void backend.files.delete(`${OLD_LOG}/${name}`).catch(() => {}));
    this.remove(local, ['unlogged']);

    const values = oldValuesIn(backend.globalState);
    const source = hashOf(formatJson(values.map(({ data }) => data)));
    if (values.length > 0 && !log.get(MIGRATED, source)) {
      const installation = v.parse(v.fallback(v.string(), source), backend.globalState.get(INSTALLATION_KEY));
      remember(backend.globalState, INSTALLATION_KEY, installation);
      for (const line of upgradeLines(convertOldValues(values, installation))) log.addLine(line);
      add({ kind: MIGRATED.kind, id: source, at: 0 });
    }
    this.remove(
      backend.globalState,
      values.map(({ key }) => key),
    );

    const recent = stores.folder.get('marks');
    if (v.is(marksSchema, recent)) {
      for (const mark of recent.marks.filter((each) => v.is(v.object({ id: v.string() }), each)))
        if (!log.get(RESULT, mark.id)) add({ ...mark, kind: PRACTICE_STATUS.kind, at: 0 });
      stores.folder.set('marks', undefined);
    }

    const preferences = stores.player.get('preferences');
    if (v.is(v.object({ name: v.pipe(v.string(), v.nonEmpty()) }), preferences))
      add({ kind: OWN_NAME.kind, id: 'self', at: 0, name: preferences.name, nameRevision: 0 });
    upgradeGames(log, savedGames, this.games, stores, -backend.now().getTimezoneOffset());
  }

  /** Format 3 ignored the digest's days up to the date of a clearing. */
  private syncedUpTo(time: number): object {
    const digest = this.backend.globalState.get(SYNCED_KEY);
    const last = dateOfDay(time / 86_400_000);
    const days = Object.entries(v.parse(syncedSchema, digest).months).flatMap(([month, bits]) =>
      Array.from({ length: 31 }, (_, day) => `${month}-${String(day + 1).padStart(2, '0')}`).filter(
        (date, day) => (bits >> day) & 1 && date <= last,
      ),
    );
    return { keys: days.flatMap((date) => [date, `${date} city`, `${date} island`]) };
  }

  private remove(memento: Memento, keys: readonly string[]): void {
    for (const key of keys)
      if (memento.get(key) !== undefined) this.removals.add(() => remember(memento, key, undefined));
  }
}
