// A city and its pool as numbers that change in place, for loops that run millions of times.
import { allSquares, neighbours, type Square } from '../../grid';
import type { Random } from '../../random';
import { terrainAt, type BuildingCode, type City } from '../city';
import { copiesOfEach, startingCity, type RuleSet } from '../rule-set';
import type { Build } from '../rules';
import type { Position } from './position';

/** A building's place in its rule set's list. */
export type Kind = number;

export const KINDS = 5;
/** What a square holds before it is built on. */
export const EMPTY = KINDS;
/** What water and rock hold. */
export const BLOCKED = EMPTY + 1;

export class Board {
  readonly cells: Uint8Array;
  /** How many of each kind are still to be drawn. */
  readonly pool = new Int32Array(KINDS);
  /** How many of each kind stand in the city. */
  readonly counts = new Int32Array(KINDS);
  /** How many buildings stand, landmarks included. */
  built = 0;
  /** The city before the first turn. */
  readonly start: City;
  readonly neighbours: readonly (readonly Square[])[];
  private readonly builtBeside: Uint8Array;
  /** The cells with no building, not even a landmark. */
  private readonly bareCells: Uint8Array;
  private readonly landSquares: number;
  private readonly copies: number;

  constructor(readonly rules: RuleSet) {
    this.neighbours = allSquares(rules).map((square) => neighbours(rules, square));
    this.start = startingCity(rules);
    this.copies = copiesOfEach(rules);
    this.bareCells = Uint8Array.from(allSquares(rules), (square) =>
      terrainAt(this.start, square) === 'land' ? EMPTY : BLOCKED,
    );
    this.landSquares = this.bareCells.filter((cell) => cell === EMPTY).length;
    this.cells = this.bareCells.slice();
    this.builtBeside = new Uint8Array(this.neighbours.length);
    this.clear();
  }

  /** Goes back to a full pool and a city with no building, not even a landmark. */
  clear(): void {
    this.cells.set(this.bareCells);
    this.builtBeside.fill(0);
    this.counts.fill(0);
    this.pool.fill(this.copies);
    this.built = 0;
  }

  /** Goes back to the start: the landmarks and a full pool. */
  reset(): void {
    this.clear();
    this.placeAll(this.start);
  }

  /** Takes on a position's city and pool. */
  load({ city, pool }: Pick<Position, 'city' | 'pool'>): void {
    this.clear();
    this.pool.set(this.rules.buildings.map((code) => pool[code]));
    this.placeAll(city);
  }

  /** Takes on another board's city and pool. */
  copy(other: Board): void {
    this.cells.set(other.cells);
    this.pool.set(other.pool);
    this.counts.set(other.counts);
    this.builtBeside.set(other.builtBeside);
    this.built = other.built;
  }

  kindOf({ building }: Build): Kind {
    return this.rules.buildings.indexOf(building);
  }

  get turnsLeft(): number {
    return this.landSquares - this.built;
  }

  isOpen(square: Square): boolean {
    return this.cells[square] === EMPTY && (this.builtBeside[square] > 0 || this.built === 0);
  }

  place(kind: Kind, square: Square): void {
    this.cells[square] = kind;
    this.counts[kind]++;
    this.built++;
    for (const other of this.neighbours[square]) this.builtBeside[other]++;
  }

  remove(square: Square): void {
    this.counts[this.cells[square]]--;
    this.cells[square] = EMPTY;
    this.built--;
    for (const other of this.neighbours[square]) this.builtBeside[other]--;
  }

  /** Takes one building out of the pool at random. */
  draw(random: Random): Kind {
    let kind = 0;
    for (let copy = random(this.poolSize()); copy >= this.pool[kind]; kind++) copy -= this.pool[kind];
    this.pool[kind]--;
    return kind;
  }

  /** The mean of `valueOf` over every pair that could be offered next. It is called with the pair drawn. */
  meanOverOffers(valueOf: (first: Kind, second: Kind) => number): number {
    const { pool } = this;
    const size = this.poolSize();
    let sum = 0;
    for (let first = 0; first < KINDS; first++) {
      for (let second = first; second < KINDS; second++) {
        const ways = first === second ? pool[first] * (pool[first] - 1) : 2 * pool[first] * pool[second];
        if (ways === 0) continue;
        pool[first]--;
        pool[second]--;
        sum += ways * valueOf(first, second);
        pool[first]++;
        pool[second]++;
      }
    }
    return sum / (size * (size - 1));
  }

  /** The city in the form that the rules score. */
  toCity(): City {
    const { width, height, buildings } = this.rules;
    const cells: (BuildingCode | null)[] = [];
    for (const kind of this.cells) cells.push(kind < KINDS ? buildings[kind] : null);
    return { width, height, cells, terrain: this.start.terrain, twist: this.start.twist };
  }

  poolSize(): number {
    let size = 0;
    for (let kind = 0; kind < KINDS; kind++) size += this.pool[kind];
    return size;
  }

  private placeAll({ cells }: City): void {
    cells.forEach((code, square) => {
      if (code !== null) this.place(this.rules.buildings.indexOf(code), square);
    });
  }
}
