// What a long log of results costs: its size, and activation and moves beside it.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { GAMES } from '../../src/engine/games';
import { seededRandom, type Random } from '../../src/engine/random';
import { CITY_ENTRY_TYPES } from '../../src/extension/simp-city/entries';
import { randomId, type Backend } from '../../src/extension/storage/backend';
import { Log } from '../../src/extension/storage/log/log';
import { addResult, RESULT } from '../../src/extension/storage/log/results';
import { EXTENSION_ID } from '../paths';
import { startCity } from './games';
import { PAUSES_MS, readActivationTime, timeCity } from './latency';
import { playAtRandom } from './random-game';
import type { Rig } from './rig';

const STARTS = 3;
const HOUR_MS = 3_600_000;
/** Long enough for the tab to open and the whole log to be read. */
const READING_MS = 3000;

export interface RecordsCost {
  readonly bytes: number;
  readonly activation: number[];
  /** The longest stall of the host while the log is read. */
  readonly block: number[];
  readonly moves: number[];
}

/** Storage in memory, with a clock that the caller moves. */
export function memoryBackend(texts: Map<string, string>, now: () => number): Backend {
  const random = seededRandom(texts.size);
  const values = new Map<string, unknown>();
  return {
    workspace: undefined,
    globalState: {
      keys: () => [...values.keys()],
      get: (key) => values.get(key),
      update: async (key, value) => void values.set(key, value),
    },
    files: {
      list: async (folder) =>
        [...texts.keys()].filter((path) => dirname(path) === folder).map((path) => basename(path)),
      read: async (path) => texts.get(path) ?? '',
      write: async (path, text) => void texts.set(path, text),
      delete: async (path) => void texts.delete(path),
    },
    pack: async (text) => gzipSync(text).toString('base64'),
    unpack: async (packed) => gunzipSync(Buffer.from(packed, 'base64')).toString(),
    now: () => new Date(now()),
    randomSeed: () => random(2 ** 32),
    setTimer: () => () => {},
  };
}

/** The files that the extension's own log leaves after so many steps, each of which adds some entries. */
export async function logAfter(
  steps: number,
  add: (log: Log, step: number, random: Random, backend: Backend) => void,
): Promise<Map<string, Buffer>> {
  const random = seededRandom(1);
  const texts = new Map<string, string>();
  let time = Date.UTC(2026, 0);
  const backend = memoryBackend(texts, () => time);
  const log = new Log(backend, [RESULT, ...CITY_ENTRY_TYPES]);
  for (let step = 0; step < steps; step++) {
    time += random(HOUR_MS);
    add(log, step, random, backend);
    await log.write();
  }
  return new Map(
    [...texts].map(([path, text]) => [path, path.endsWith('.gz') ? gzipSync(text) : Buffer.from(text)]),
  );
}

/** A log of so many games, the kinds taking turns. */
export function logOfGames(count: number): Promise<Map<string, Buffer>> {
  return logAfter(count, (log, step, random, backend) => {
    const match = playAtRandom(GAMES[step % GAMES.length], randomId(backend), random);
    addResult(log, match, { time: backend.now().getTime(), utcOffset: 0 }, null);
  });
}

/** Measures the extension with these files as its log, then anything more, and leaves the log empty. */
export async function measureRecords(
  rig: Rig,
  files: Map<string, Buffer>,
  measureMore?: () => Promise<void>,
): Promise<RecordsCost> {
  const root = join(String(await rig.ask('storageFolder')), EXTENSION_ID);
  const empty = (): void => rmSync(join(root, 'records'), { recursive: true, force: true });
  empty();
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), bytes);
  }
  // With a game running, activation loads the games and fills the status bar.
  await startCity(rig, 4, 0);
  await rig.closeTabs();
  const activation: number[] = [];
  const block: number[] = [];
  for (let start = 0; start < STARTS; start++) {
    await rig.reload();
    activation.push(await readActivationTime(rig));
    await rig.ask('watchBlocks');
    await rig.open('simpCity.mainMenu');
    await pause(READING_MS);
    block.push(await rig.ask('longestBlock'));
    await rig.closeTabs();
  }
  const moves = await timeCity(rig, 4, 0, PAUSES_MS.hurried);
  await rig.closeTabs();
  await measureMore?.();
  empty();
  await rig.reload();
  return {
    bytes: [...files.values()].reduce((sum, { length }) => sum + length, 0),
    activation,
    block,
    moves,
  };
}
