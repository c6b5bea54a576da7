// Playing a build out to the end of the game on sampled deals, and measuring how two builds differ.
import type { Size } from '../../grid';
import { seededRandom, type Random } from '../../random';
import type { City } from '../city';
import type { Build } from '../rules';
import { pointsAt } from '../score';
import { Board, KINDS, type Kind } from './board';

/** A fast player. */
export interface Policy {
  /** Finishes the city, leaving `start` as it is. It uses `random` only to draw, so every build meets the same deals. */
  finish(start: Board, random: Random): City;
  /** A copy that has trained further on finishing these cities, which may follow a plan that is new to it. */
  studying?(starts: readonly Board[]): Policy;
}

/** A mean over sampled deals, with its standard error. */
export interface Estimate {
  readonly mean: number;
  readonly error: number;
}

/** A turn's fixed cost, as a number of squares looked at. */
const TURN_OVERHEAD = 30;

/** Roughly how many squares are looked at in playing this many turns. Work is budgeted in these. */
export function workOfGame({ width, height }: Size, turns: number): number {
  return turns * (width * height + TURN_OVERHEAD);
}

/** A new board, as this one would be after the build. */
export function boardAfter(board: Board, build: Build): Board {
  const after = new Board(board.rules);
  after.copy(board);
  after.place(board.kindOf(build), build.square);
  return after;
}

/** The games that follow from one build. Those made with one seed meet the same deals, so luck mostly cancels out. */
export class Playouts {
  /** The final score of each deal. */
  readonly scores: number[] = [];
  /** The same by kind, and then by deal. */
  readonly points: number[][] = Array.from({ length: KINDS }, () => []);
  private readonly random: Random;

  constructor(
    private readonly policy: Policy,
    private readonly board: Board,
    private readonly build: Build,
    seed: number,
  ) {
    this.random = seededRandom(seed);
  }

  /** Plays on until it has this many deals. */
  extendTo(deals: number): void {
    const { board, build } = this;
    board.place(board.kindOf(build), build.square);
    while (this.scores.length < deals) this.record(this.policy.finish(board, this.random));
    board.remove(build.square);
  }

  private record(city: City): void {
    const { points, scores, board } = this;
    const deal = scores.push(0) - 1;
    for (const list of points) list.push(0);
    city.cells.forEach((code, square) => {
      if (code === null) return;
      const kind: Kind = board.rules.buildings.indexOf(code);
      const own = pointsAt(city, square) ?? 0;
      points[kind][deal] += own;
      scores[deal] += own;
    });
  }
}

/** How far one list of results leads another, over the deals that both have. */
export function leadOf(one: readonly number[], other: readonly number[]): Estimate {
  const deals = Math.min(one.length, other.length);
  let [sum, squares] = [0, 0];
  for (let deal = 0; deal < deals; deal++) {
    const lead = one[deal] - other[deal];
    sum += lead;
    squares += lead * lead;
  }
  const mean = sum / deals;
  return { mean, error: Math.sqrt(Math.max(0, squares / deals - mean * mean) / Math.max(1, deals - 1)) };
}
