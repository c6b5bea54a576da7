// The score of a full city whose buildings change one at a time. It knows no rule: it remembers each type's answers.
import type { Square } from '../../grid';
import { pick, seededRandom } from '../../random';
import type { Scoring } from '../building';
import { scoringIn } from '../buildings';
import type { BuildingCode, City } from '../city';
import { landOf } from '../islands/map-rules';

/** By type. A search soon leaves a city behind, so a cache that fits the processor's own is the fastest. */
const CACHE_SIZE = 2 ** 16;
/** A key is a sum of numbers below the square of this, which a double holds exactly. */
const KEY_HALF = 2 ** 23;
const TRIAL_CITIES = 200;

/** What all the buildings of one type score. */
function pointsOfType(city: City, land: readonly Square[], scoring: Scoring): number {
  const { code } = scoring;
  let points = 0;
  for (const square of land) if (city.cells[square] === code) points += scoring.points(city, square) ?? 0;
  return points;
}

/** For each type, the first that this scoring cannot tell from it. Found by trial, so that no rule is assumed. */
function lookalikes(start: City, codes: readonly BuildingCode[], scoring: Scoring): number[] {
  const land = landOf(start);
  const random = seededRandom(0);
  function areAlike(one: BuildingCode, other: BuildingCode): boolean {
    if (one === other) return true;
    const cells = [...start.cells];
    const city = { ...start, cells };
    for (let trial = 0; trial < TRIAL_CITIES; trial++) {
      for (const square of land) cells[square] = pick(codes, random);
      const points = pointsOfType(city, land, scoring);
      for (const square of land) if (cells[square] === one) cells[square] = other;
      if (pointsOfType(city, land, scoring) !== points) return false;
    }
    return true;
  }
  return codes.map((code) => codes.findIndex((other) => areAlike(code, other)));
}

/**
 * Each type has a Zobrist key of the city as its rule sees it, so a change that the rule cannot see costs nothing,
 * and a layout that it has scored before costs one look-up. A kind is a type's place in `codes`.
 */
export class CachedScore {
  private readonly city: City;
  private readonly cells: (BuildingCode | null)[];
  private readonly land: readonly Square[];
  private readonly scorings: readonly Scoring[];
  private readonly kinds: Uint8Array;
  /** By square, then the kind on it, then the kind whose key it adds to. */
  private readonly keyParts: Float64Array;
  private readonly keys: Float64Array;
  /** By kind and then by slot: a key, and its points. */
  private readonly cache: Float64Array;

  /** All of the land starts as the first kind. */
  constructor(
    start: City,
    readonly codes: readonly BuildingCode[],
  ) {
    const random = seededRandom(0);
    const count = codes.length;
    this.cells = [...start.cells];
    this.city = { ...start, cells: this.cells };
    this.land = landOf(start);
    this.scorings = codes.map((code) => scoringIn(start, code));
    this.kinds = new Uint8Array(start.cells.length);
    this.keyParts = new Float64Array(start.cells.length * count * count);
    this.keys = new Float64Array(count);
    this.cache = new Float64Array(2 * count * CACHE_SIZE).fill(-1);
    for (const square of this.land) this.cells[square] = codes[0];
    this.scorings.forEach((scoring, scored) => {
      const seenAs = lookalikes(start, codes, scoring);
      for (const square of this.land) {
        const parts = codes.map(() => random(KEY_HALF) * KEY_HALF + random(KEY_HALF));
        seenAs.forEach(
          (seen, kind) => (this.keyParts[(square * count + kind) * count + scored] = parts[seen]),
        );
        this.keys[scored] += parts[0];
      }
    });
  }

  /** Puts a building in place of the one on a square. */
  set(square: Square, kind: number): void {
    const { keys, keyParts, kinds } = this;
    const count = keys.length;
    const from = (square * count + kinds[square]) * count;
    const to = (square * count + kind) * count;
    for (let scored = 0; scored < count; scored++)
      keys[scored] += keyParts[to + scored] - keyParts[from + scored];
    kinds[square] = kind;
    this.cells[square] = this.codes[kind];
  }

  total(): number {
    const { keys, cache } = this;
    let total = 0;
    for (let kind = 0; kind < keys.length; kind++) {
      const key = keys[kind];
      const slot = 2 * (kind * CACHE_SIZE + (key & (CACHE_SIZE - 1)));
      if (cache[slot] !== key) {
        cache[slot] = key;
        cache[slot + 1] = pointsOfType(this.city, this.land, this.scorings[kind]);
      }
      total += cache[slot + 1];
    }
    return total;
  }
}
