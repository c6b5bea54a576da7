// The book while it is being made: loaded from its file, and saved as it grows.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { BOOK_PATH, parseBook, serializeBook, type Book } from '../../src/engine/connect-four/book';

export type Draft = Book<Map<number, number>>;

/** The book as it was last saved, or an empty one. */
export function loadDraft(): Draft {
  if (!existsSync(BOOK_PATH)) return { scores: new Map(), replies: new Map() };
  const { scores, replies } = parseBook(readFileSync(BOOK_PATH));
  return { scores: scores.toMap(), replies: replies.toMap() };
}

/** Renames the file into place, so that stopping the tool never leaves half a book. */
export function saveDraft(draft: Draft): void {
  writeFileSync(`${BOOK_PATH}.part`, serializeBook(draft));
  renameSync(`${BOOK_PATH}.part`, BOOK_PATH);
}
