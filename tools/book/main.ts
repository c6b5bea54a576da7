// Makes Connect Four's opening book. It adds to the file that is there, so a stopped run can be resumed.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import {
  addEntry,
  BOOK_PATH,
  bookKeyOf,
  lookUp,
  makeBook,
  parseBook,
  type BookEntry,
} from '../../src/engine/connect-four/book';
import {
  EMPTY,
  isOver,
  play,
  playableColumns,
  type Position,
} from '../../src/engine/connect-four/solver/position';
import { loadSolver, type Solver } from '../../src/engine/connect-four/solver/solver';
import { readAsset } from '../read-asset';
import { entryFor } from './entry';

/** Perfect's own lines are covered while no more than this many discs are on the board. */
const LAST_LINE_PLY = 11;
/** Up to here every position is covered, since those are the slowest to solve in a hint or a review. */
const LAST_FULL_PLY = 4;
const SAVE_EVERY_MS = 15_000;

const book = parseBook(existsSync(BOOK_PATH) ? readFileSync(BOOK_PATH) : new Uint8Array());
const followed = new Set<number>();
let savedAt = Date.now();

function save(): void {
  writeFileSync(`${BOOK_PATH}.part`, makeBook(book));
  renameSync(`${BOOK_PATH}.part`, BOOK_PATH);
  savedAt = Date.now();
  console.log(
    `${book.size} positions after ${Math.round(process.cpuUsage().user / 1e6)} s of processor time`,
  );
}

function cover(solver: Solver, position: Position): BookEntry | undefined {
  const entry = lookUp(book, position) ?? entryFor(solver, position);
  if (entry) addEntry(book, position, entry);
  if (Date.now() - savedAt > SAVE_EVERY_MS) save();
  return entry;
}

const successors = (position: Position): Position[] =>
  isOver(position) ? [] : playableColumns(position).map((column) => play(position, column));

/** Perfect is to move. Depth first, so that the table still holds the proof that each position is part of. */
function coverLines(solver: Solver, position: Position): void {
  if (position.ply > LAST_LINE_PLY || isOver(position) || followed.has(bookKeyOf(position))) return;
  followed.add(bookKeyOf(position));
  const entry = cover(solver, position);
  if (!entry) return;
  for (const reply of successors(play(position, entry.column))) coverLines(solver, reply);
}

function coverAll(solver: Solver, position: Position): void {
  cover(solver, position);
  if (position.ply < LAST_FULL_PLY) for (const next of successors(position)) coverAll(solver, next);
}

async function main(): Promise<void> {
  const solver = await loadSolver(readAsset);
  for (const position of [EMPTY, ...successors(EMPTY)]) coverLines(solver, position);
  coverAll(solver, EMPTY);
  save();
}

void main();
