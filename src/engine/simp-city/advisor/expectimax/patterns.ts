// Reads small groups of a classic city's squares as places in a table of weights.
import type { Square } from '../../../grid';
import { CLASSIC } from '../../rule-set';
import { EMPTY, type Kind } from '../board';
import { allMirrors } from '../mirrors';

/** A square holds one of the kinds, or nothing. */
const CONTENTS = EMPTY + 1;

export const MIRRORS = allMirrors(CLASSIC);

/** Some patterns, each read in all four mirror images of the city, which share its weights. */
export class Patterns {
  /** How many weights the table has. */
  readonly size: number;
  /** For each mirror in turn, where each pattern's weights start for the city last read. */
  readonly entries: Int32Array;
  /** For each square, the `entries` that a building there moves, mirror by mirror. */
  readonly touched: readonly Int32Array[];
  /** Beside `touched`: the square's place value, with a pattern's contents read as a number. */
  readonly strides: readonly Int32Array[];
  private readonly emptyEntries: Int32Array;

  constructor(patterns: readonly (readonly Square[])[], weightsPerEntry: number) {
    const touched = MIRRORS[0].map((): number[] => []);
    const strides = MIRRORS[0].map((): number[] => []);
    const emptyEntries: number[] = [];
    let size = 0;
    for (const mirror of MIRRORS) {
      size = 0;
      for (const pattern of patterns) {
        pattern.forEach((square, digit) => {
          touched[mirror[square]].push(emptyEntries.length);
          strides[mirror[square]].push(CONTENTS ** digit * weightsPerEntry);
        });
        emptyEntries.push(size);
        size += CONTENTS ** pattern.length * weightsPerEntry;
      }
    }
    this.size = size;
    this.touched = touched.map((list) => Int32Array.from(list));
    this.strides = strides.map((list) => Int32Array.from(list));
    this.emptyEntries = Int32Array.from(emptyEntries);
    this.entries = this.emptyEntries.slice();
  }

  /** Points `entries` at this city's weights. */
  read(cells: Uint8Array): void {
    const { entries } = this;
    entries.set(this.emptyEntries);
    for (let square = 0; square < cells.length; square++) {
      if (cells[square] === EMPTY) continue;
      const digit = digitOf(cells[square]);
      const touched = this.touched[square];
      const strides = this.strides[square];
      for (let at = 0; at < touched.length; at++) entries[touched[at]] += digit * strides[at];
    }
  }
}

/** An empty square is the digit 0, so that a build only ever adds to an entry. */
export function digitOf(kind: Kind): number {
  return kind + 1;
}
