// Moves what the earlier formats kept in mementos into today's files, and then removes it from the mementos.
import * as v from 'valibot';
import { idSchema } from '../../../engine/record';
import type { Backend, Memento } from '../backend';
import { countSchema } from '../json';
import type { Log } from '../log/log';
import { PRACTICE_STATUS, practiceStatusSchema } from '../log/practice-status';
import { RESULT } from '../log/results';
import type { ValueStore } from '../values/value-store';
import { convertRecords } from './format-1';
import { FORMAT_1_ENTRY_TYPES } from './format-1-records';

const FOLDER_KEY = /^(aside\.)?(running|saved|bookmark|marks)\b/;
const stampsSchema = v.fallback(v.record(v.string(), v.fallback(countSchema, 0)), {});
const linesSchema = v.fallback(v.array(v.string()), []);
const marksSchema = v.object({ version: v.literal(1), marks: v.array(v.unknown()) });
const markSchema = v.object({ id: idSchema, ...practiceStatusSchema.entries });

export class Upgrade {
  static readonly ENTRY_TYPES = FORMAT_1_ENTRY_TYPES;
  /** Where the earlier formats kept this window's games. */
  private readonly local: Memento;
  /** Those games as they were at the start, since reading the files replaces them. */
  private readonly found: ReadonlyMap<string, unknown>;
  private moved: (readonly [Memento, string])[] = [];

  constructor(
    private readonly backend: Backend,
    private readonly folder: ValueStore,
    private readonly log: Log,
  ) {
    this.local = backend.workspace?.state ?? backend.globalState;
    this.found = new Map(this.local.keys().map((key) => [key, this.local.get(key)]));
  }

  get hasUnwritten(): boolean {
    return this.moved.length > 0;
  }

  /** Format 2 stamped each value in the memento, which could be ahead of its file. Call it once the files are read. */
  moveValues(): void {
    const { local, folder } = this;
    const stamps = v.parse(stampsSchema, this.found.get('stamps'));
    // A folder's memento stays in use, but `globalState` does not.
    const leaving = this.backend.workspace ? [] : local.keys().filter((key) => FOLDER_KEY.test(key));
    for (const key of new Set([...Object.keys(stamps), ...leaving]))
      if ((stamps[key] ?? 1) > folder.versionOf(key).revision)
        folder.set(key, this.found.get(key), stamps[key] ?? 0);
    this.noteMoved(local, ['stamps', ...leaving]);
  }

  /** Call it once the log is read. Returns how many damaged items were quarantined. */
  moveRecords(): number {
    const { local, folder, log } = this;
    for (const line of v.parse(linesSchema, local.get('unlogged'))) log.addLine(line);
    this.noteMoved(local, ['unlogged']);

    const recent = folder.get('marks');
    if (v.is(marksSchema, recent)) {
      for (const { id, furthest, practice } of recent.marks.filter((mark) => v.is(markSchema, mark))) {
        // A result has its own reason, which a later undo does not change.
        const status = { furthest, practice: log.get(RESULT, id) ? null : practice };
        log.import({ kind: PRACTICE_STATUS.kind, id, at: 0, ...status });
      }
      // Not until the log has them.
      if (!log.hasUnwritten) folder.set('marks', undefined);
    }

    const { keys, damaged } = convertRecords(this.backend.globalState, log);
    this.noteMoved(this.backend.globalState, keys);
    return damaged;
  }

  /** Call it after each write. */
  removeMoved(): void {
    if (this.log.hasUnwritten || this.folder.hasUnwritten) return;
    for (const [memento, key] of this.moved.splice(0))
      memento.update(key, undefined).then(undefined, () => {});
  }

  private noteMoved(memento: Memento, keys: readonly string[]): void {
    for (const key of keys)
      if (memento.get(key) !== undefined && !this.moved.some(([, other]) => other === key))
        this.moved.push([memento, key]);
  }
}
