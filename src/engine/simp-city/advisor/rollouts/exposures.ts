// Which buildings, on which squares, change the points of a twist's type. It is found by trial, so no rule is assumed.
import { allSquares, type Square } from '../../../grid';
import { landOf } from '../../islands/map-rules';
import { pointsAt } from '../../score';
import { EMPTY, KINDS, type Board, type Kind } from '../board';

interface Influence {
  readonly from: Square;
  /** The square whose points change, when the twist's type stands on it. */
  readonly on: Square;
  /** A bit for each kind that changes them. */
  readonly kinds: number;
}

/** Fills the land with each other type in turn, and swaps one building at a time. With no twist there are none. */
function influencesOn({ start, rules: { buildings } }: Board): Influence[] {
  const code = start.twist?.code;
  if (!code) return [];
  const land = landOf(start);
  const fillers = buildings.filter((filler) => filler !== code);
  return land.flatMap((on) => {
    const kinds = allSquares(start).map(() => 0);
    for (const filler of fillers) {
      const cells = allSquares(start).map((square) => (land.includes(square) ? filler : null));
      cells[on] = code;
      const city = { ...start, cells };
      const points = pointsAt(city, on);
      for (const from of land.filter((square) => square !== on)) {
        buildings.forEach((swapped, kind) => {
          cells[from] = swapped;
          if (pointsAt(city, on) !== points) kinds[from] |= 1 << kind;
        });
        cells[from] = filler;
      }
    }
    return land.filter((from) => kinds[from] !== 0).map((from) => ({ from, on, kinds: kinds[from] }));
  });
}

/** For each square, how many of the squares that influence it hold a kind that counts, and how many are empty. */
export class Exposures {
  /** By square: a number that says its own kind and both counts. Squares with as many influences share these. */
  readonly entries: Int32Array;
  /** Every entry is below this. */
  readonly size: number;
  /** By square and kind: the squares that such a build influences, each followed by the change in its entry. */
  readonly changes: readonly Int32Array[];
  private readonly emptyEntries: Int32Array;

  constructor(board: Board) {
    const influences = influencesOn(board);
    const squares = allSquares(board.rules);
    const counts = squares.map((square) => influences.filter(({ on }) => on === square).length);
    const hitPlace = Math.max(...counts) + 1;
    const ownPlace = hitPlace ** 2;
    const distinct = [...new Set(counts)];
    this.size = distinct.length * (EMPTY + 1) * ownPlace;
    this.emptyEntries = Int32Array.from(
      counts,
      (count) => (distinct.indexOf(count) * (EMPTY + 1) + EMPTY) * ownPlace + count,
    );
    this.entries = this.emptyEntries.slice();
    this.changes = Array.from({ length: squares.length * KINDS }, (_, at) => {
      const [square, kind] = [Math.floor(at / KINDS), at % KINDS];
      const others = influences
        .filter(({ from }) => from === square)
        .flatMap(({ on, kinds }) => [on, ((kinds >> kind) & 1) * hitPlace - 1]);
      return Int32Array.of(square, (kind - EMPTY) * ownPlace, ...others);
    });
  }

  clear(): void {
    this.entries.set(this.emptyEntries);
  }

  place(kind: Kind, square: Square): void {
    const changes = this.changes[square * KINDS + kind];
    for (let at = 0; at < changes.length; at += 2) this.entries[changes[at]] += changes[at + 1];
  }
}
