// High scores and statistics for every rule set, shared by all windows and merged by game ID.
import * as v from 'valibot';
import { ruleSetKey, type RuleSet } from '../../engine/simp-city/rule-set';
import { countSchema, Document } from '../storage/document';
import type { Report } from '../storage/slot';
import type { Store } from '../storage/store';
import {
  emptyPage,
  isCounted,
  pageSchema,
  RECENT_KEPT,
  withEntry,
  type Entry,
  type Page,
} from './score-page';

const bookSchema = v.object({
  version: v.literal(1),
  /** How often the book has been cleared, so that no window puts back what another cleared. */
  edition: countSchema,
  pages: v.array(pageSchema),
});

type Book = v.InferOutput<typeof bookSchema>;

export class ScoreBook {
  private readonly document: Document<Book>;
  /** This window's last write. Another window writing at the same moment can wipe it, as the last write wins. */
  private lastWrite?: { readonly edition: number; readonly page: Page; readonly entry: Entry };

  constructor(store: Store, report: Report) {
    const empty: Book = { version: 1, edition: 0, pages: [] };
    this.document = new Document(
      store,
      { key: 'scores', label: 'The table of high scores', schema: bookSchema, empty },
      report,
    );
  }

  pages(): readonly Page[] {
    this.mend();
    return this.document.read().pages;
  }

  page(rules: RuleSet): Page {
    return pageIn(this.pages(), rules);
  }

  /** Adds a game, or renames its entry. */
  put(rules: RuleSet, entry: Entry): void {
    this.mend();
    this.write(rules, entry);
  }

  clear(): void {
    this.document.change((book) => ({ ...book, edition: book.edition + 1, pages: [] }));
  }

  /** Repeats this window's last write if it has been lost. */
  mend(): void {
    if (!this.lastWrite) return;
    const { edition, page: written, entry } = this.lastWrite;
    const book = this.document.read();
    const page = pageIn(book.pages, written.rules);
    const couldHaveScrolledOff = page.games >= written.games + RECENT_KEPT;
    const isMissing = !isCounted(page, entry.id) && !couldHaveScrolledOff;
    const isMisnamed =
      entry.name !== null && page.top.some(({ id, name }) => id === entry.id && name === null);
    // If writing fails the player was told the first time, and telling again would bring us back here.
    if (book.edition === edition && (isMissing || isMisnamed)) this.write(written.rules, entry, () => {});
  }

  private write(rules: RuleSet, entry: Entry, report?: Report): void {
    this.document.change((book) => {
      const page = withEntry(pageIn(book.pages, rules), entry);
      this.lastWrite = { edition: book.edition, page, entry };
      return {
        ...book,
        pages: [...book.pages.filter((other) => ruleSetKey(other.rules) !== ruleSetKey(rules)), page],
      };
    }, report);
  }
}

function pageIn(pages: readonly Page[], rules: RuleSet): Page {
  return pages.find((page) => ruleSetKey(page.rules) === ruleSetKey(rules)) ?? emptyPage(rules);
}
