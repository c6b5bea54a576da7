// Small helpers for writing sentences.

/** "1 point", "2 points"; give `plural` where adding an s is wrong. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

/** Quotes what a player typed, cut short so that a message stays readable. */
export function quoted(text: string): string {
  const characters = [...text.slice(0, 64).trim()];
  return `“${characters.slice(0, 16).join('')}${characters.length > 16 ? '…' : ''}”`;
}

/** Pasted text without its invisible characters, and with full-width letters and digits made plain. */
export function plainText(text: string): string {
  return text.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}|\p{Cf}/gu, '');
}
