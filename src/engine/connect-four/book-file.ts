// The opening book's file: tables from position keys to small numbers, one after another.
// A table is its length, then for each entry the gap from the previous key and one signed byte.
// Lengths and gaps are unsigned LEB128: seven bits to a byte, lowest first, with the top bit set if more follow.

/** Sorted arrays, since filling a Map with the book's 130,000 entries takes ten times as long. */
export class BookTable {
  constructor(
    private readonly keys: Float64Array,
    private readonly values: Int8Array,
  ) {}

  /** The value for a key, by binary search. */
  get(key: number): number | undefined {
    let low = 0;
    let high = this.keys.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.keys[middle] < key) low = middle + 1;
      else high = middle;
    }
    return this.keys[low] === key ? this.values[low] : undefined;
  }

  /** A copy that can be added to. */
  toMap(): Map<number, number> {
    return new Map(Array.from(this.keys, (key, index) => [key, this.values[index]]));
  }
}

const MORE = 128;
const DAMAGED = 'The opening book is damaged.';

/** Reads a file that holds `count` tables. */
export function decodeTables(bytes: Uint8Array, count: number): BookTable[] {
  let offset = 0;

  function readNumber(): number {
    // Keys have 49 bits, which is too many for the shift operators.
    let number = 0;
    for (let scale = 1; offset < bytes.length; scale *= MORE) {
      const byte = bytes[offset++];
      number += (byte % MORE) * scale;
      if (byte < MORE) return number;
    }
    throw new Error(DAMAGED);
  }

  function readTable(): BookTable {
    const length = readNumber();
    if (!(length <= bytes.length)) throw new Error(DAMAGED);
    const keys = new Float64Array(length);
    const values = new Int8Array(length);
    for (let index = 0, key = 0; index < length; index++) {
      keys[index] = key += readNumber();
      values[index] = bytes[offset++];
    }
    return new BookTable(keys, values);
  }

  const tables = Array.from({ length: count }, readTable);
  if (offset !== bytes.length) throw new Error(DAMAGED);
  return tables;
}

/** Writes the tables as a file. */
export function encodeTables(tables: readonly ReadonlyMap<number, number>[]): Uint8Array {
  const bytes: number[] = [];

  function writeNumber(number: number): void {
    let rest = number;
    for (; rest >= MORE; rest = Math.floor(rest / MORE)) bytes.push(MORE + (rest % MORE));
    bytes.push(rest);
  }

  for (const table of tables) {
    writeNumber(table.size);
    let previous = 0;
    for (const [key, value] of [...table].sort(([first], [second]) => first - second)) {
      writeNumber(key - previous);
      bytes.push(value);
      previous = key;
    }
  }
  return Uint8Array.from(bytes);
}
