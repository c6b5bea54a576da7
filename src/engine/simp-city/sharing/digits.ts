// The base 32 that game codes are written in, and the packing of several numbers into one checked code.

/** Crockford's alphabet, which leaves out the letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const GROUP_LENGTH = 5;
/** A packed number is a multiple of this prime, which it no longer is after one wrong character or two swapped. */
const CHECK_PRIME = 32_749n;

/** A whole number, and how many values it could have had. */
export type Field = readonly [value: number, radix: number];

/** Gives the next field of a code, given its radix. */
export type TakeField = (radix: number) => number;

/** The digit that a capital letter or figure stands for, reading O as 0 and I or L as 1; or −1. */
export function digitOf(character: string): number {
  return ALPHABET.indexOf(character.replace('O', '0').replace(/[IL]/, '1'));
}

/** A code such as "SC1-1ZJ4C-8M0QT". */
export function formatDigits(version: number, digits: readonly number[]): string {
  const body = digits.map((digit, at) => (at % GROUP_LENGTH === 0 ? '-' : '') + ALPHABET[digit]);
  return `SC${version}${body.join('')}`;
}

/** Packs fields into whole groups of digits. The first digit counts the groups, so a reader knows where they end. */
export function packFields(fields: readonly Field[]): number[] {
  const packed = fields.reduceRight((rest, [value, radix]) => rest * BigInt(radix) + BigInt(value), 0n);
  // The 1 keeps a run of zeros from passing the check.
  const text = ((packed + 1n) * CHECK_PRIME).toString(ALPHABET.length);
  const groups = Math.ceil((text.length + 1) / GROUP_LENGTH);
  return [
    groups,
    ...[...text.padStart(groups * GROUP_LENGTH - 1, '0')].map((digit) => parseInt(digit, ALPHABET.length)),
  ];
}

/** Reads back what `packFields` wrote, unless the check fails. `isSpent` tells whether anything is left over. */
export function unpackFields(digits: readonly number[]): { take: TakeField; isSpent(): boolean } | undefined {
  const checked = digits.slice(1).reduce((sum, digit) => sum * BigInt(ALPHABET.length) + BigInt(digit), 0n);
  if (checked === 0n || checked % CHECK_PRIME !== 0n) return undefined;
  let rest = checked / CHECK_PRIME - 1n;
  return {
    take(radix) {
      const value = Number(rest % BigInt(radix));
      rest /= BigInt(radix);
      return value;
    },
    isSpent: () => rest === 0n,
  };
}
