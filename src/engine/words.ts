// Words in the player's language. English stays in the source, as t`whole sentences with ${placeholders}`.
import { config, t, type l10nJsonFormat } from '@vscode/l10n';

export { t };

export interface Language {
  /** Such as "ja" or "zh-cn". */
  readonly tag: string;
  /** The translations, by their English. */
  readonly bundle: l10nJsonFormat;
}

export const ENGLISH: Language = { tag: 'en', bundle: {} };
export let language = ENGLISH;
/** Each is made on first use, as making one takes far longer than using it. */
let plurals: Intl.PluralRules | undefined;
let lists: Partial<Record<string, Intl.ListFormat>> = {};
let numbers: Partial<Record<string, Intl.NumberFormat>> = {};

/** Constants are translated as their modules load, so each entry point calls this before it loads the rest. */
export function setLanguage(chosen: Language): void {
  language = chosen;
  [plurals, lists, numbers] = [undefined, {}, {}];
  config({ contents: chosen.bundle });
}

/** The one of two wordings that suits a count. */
export function plural(count: number, one: string, other: string): string {
  return (plurals ??= new Intl.PluralRules(language.tag)).select(count) === 'one' ? one : other;
}

/** "a and b", or as a disjunction "a or b". */
export function listed(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  return (lists[type] ??= new Intl.ListFormat(language.tag, { type })).format(items);
}

/** "a, b, c", without the parts that do not apply. `Intl.ListFormat` would add "y" in Spanish, or no comma in Chinese. */
export function series(...parts: readonly (string | number | false | null | undefined)[]): string {
  const [first = '', ...rest] = parts.filter((part) => part || part === 0).map(String);
  return rest.reduce(
    (before, next) => t({ message: '{0}, {1}', args: [before, next], comment: 'Items in a row' }),
    first,
  );
}

/** A number with so many decimals, and a true minus sign where Intl has a hyphen. */
export function decimal(value: number, digits = 1, signDisplay: 'auto' | 'exceptZero' = 'auto'): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay };
  const format = (numbers[`${digits} ${signDisplay}`] ??= new Intl.NumberFormat(language.tag, options));
  return format.format(value).replace('-', '−');
}

/** "+3", "−1" or "0". */
export const signed = (value: number, digits = 0): string => decimal(value, digits, 'exceptZero');

/** A sentence that may begin with a placeholder, such as "a House", with its first letter a capital. */
export function capitalised(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

/** Whole sentences, one after another, without those that do not apply. A full-width stop holds its own space. */
export function sentences(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.reduce<string>(
    (before, next) => (next ? before + (/^$|[。！？]$/.test(before) ? '' : ' ') + next : before),
    '',
  );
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
