// A quick player for any rule set, which teaches itself by playing and being scored.
import type { Square } from '../../grid';
import { seededRandom, type Random } from '../../random';
import type { RuleSet } from '../rule-set';
import { pointsAt, totalScore } from '../score';
import type { Kind } from './board';
import { Forecast } from './forecast';
import { Sketch } from './sketch';

const APPRENTICES = 3;
/** What each apprentice may spend, in the units of `workOfGame`. */
const PRACTICE_WORK = 2.5e6;
/** A small city has little to teach. */
const MOST_GAMES = 2000;
/** An apprentice is judged on one game for this many of practice. */
const GAMES_PER_TRIAL = 6;
/** A turn's fixed cost, as a number of squares looked at. */
const TURN_OVERHEAD = 30;
const FIRST_RATE = 0.1;
/** The cities in one game are much alike, so only about this many are learned from. */
const LESSONS_PER_GAME = 6;
const PERCENT_CARELESS = 3;

/** Roughly how many squares are looked at in playing this many turns. */
export function workOfGame({ width, height }: RuleSet, turns = width * height): number {
  return turns * (width * height + TURN_OVERHEAD);
}

/** Practice settles early on a plan, and some plans are worse, so several try and the best is kept. */
export function bestApprentice(rules: RuleSet): Apprentice {
  const games = Math.min(MOST_GAMES, Math.ceil(PRACTICE_WORK / workOfGame(rules)));
  const trials = Math.ceil(games / GAMES_PER_TRIAL);
  const entrants = Array.from({ length: APPRENTICES }, (_, seed) => {
    const apprentice = new Apprentice(rules);
    const random = seededRandom(seed);
    for (let game = 0; game < games; game++) apprentice.practise(random, FIRST_RATE * (1 - game / games));

    const sameDeals = seededRandom(APPRENTICES);
    let total = 0;
    for (let trial = 0; trial < trials; trial++) {
      apprentice.sketch.clear();
      total += apprentice.finish(sameDeals);
    }
    return { apprentice, total };
  });
  return entrants.reduce((best, other) => (other.total > best.total ? other : best)).apprentice;
}

export class Apprentice {
  readonly sketch: Sketch;
  readonly forecast: Forecast;

  constructor(rules: RuleSet) {
    this.sketch = new Sketch(rules);
    this.forecast = new Forecast(this.sketch);
  }

  /** Plays the sketch's city to its end, and gives the score. */
  finish(random: Random): number {
    const { board } = this.sketch;
    while (board.turnsLeft > 0) this.buildBest(board.draw(random), board.draw(random));
    return totalScore(board.toCity());
  }

  /** Plays a game, then goes over it again, comparing forecasts with what came of them. */
  practise(random: Random, rate: number): void {
    const { sketch } = this;
    const { board } = sketch;
    const order: Square[] = [];
    sketch.clear();
    while (board.turnsLeft > 0) {
      const first = board.draw(random);
      const second = board.draw(random);
      const isCareless = board.built === 0 || random(100) < PERCENT_CARELESS;
      order.push(isCareless ? this.buildAnywhere(first, random) : this.buildBest(first, second));
    }

    const points = this.sharedPoints();
    const kinds = board.cells.slice();
    sketch.clear();
    for (const square of order) {
      sketch.place(kinds[square], square);
      if (random(order.length) < LESSONS_PER_GAME) this.forecast.learn(points, rate);
    }
  }

  private buildBest(first: Kind, second: Kind): Square {
    const { forecast, sketch } = this;
    let bestGain = -Infinity;
    let bestKind = first;
    let bestSquare = 0;
    for (let square = 0; square < sketch.board.cells.length; square++) {
      if (!sketch.board.isOpen(square)) continue;
      const firstGain = forecast.gainOf(first, square);
      const gain = first === second ? firstGain : Math.max(firstGain, forecast.gainOf(second, square));
      if (gain <= bestGain) continue;
      bestGain = gain;
      bestKind = gain === firstGain ? first : second;
      bestSquare = square;
    }
    sketch.place(bestKind, bestSquare);
    return bestSquare;
  }

  private buildAnywhere(kind: Kind, random: Random): Square {
    const { board } = this.sketch;
    let square = random(board.cells.length);
    while (!board.isOpen(square)) square = random(board.cells.length);
    this.sketch.place(kind, square);
    return square;
  }

  /** Each square's points, with those that a group scores once shared among its members. */
  private sharedPoints(): Float64Array {
    const { board, groupOf, groupSizes } = this.sketch;
    const city = board.toCity();
    const points = city.cells.map((_, square) => pointsAt(city, square));
    const groupPoints = new Float64Array(points.length);
    const sharing = new Set<Square>();
    points.forEach((own, square) => {
      groupPoints[groupOf[square]] += own ?? 0;
      if (own === null) sharing.add(groupOf[square]);
    });
    return groupPoints.map((_, square) => {
      const group = groupOf[square];
      return sharing.has(group) ? groupPoints[group] / groupSizes[group] : (points[square] ?? 0);
    });
  }
}
