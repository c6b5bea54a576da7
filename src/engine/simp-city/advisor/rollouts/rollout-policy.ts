// The fast player that finishes rollouts. It learns a rule set by Monte Carlo self-play.
import type { Square } from '../../../grid';
import { seededRandom, type Random } from '../../../random';
import { turnsOf, type RuleSet } from '../../rule-set';
import { pointsAt, totalScore } from '../../score';
import type { Kind } from '../board';
import { LinearEvaluator } from './linear-evaluator';
import { BoardFeatures } from './board-features';

const CANDIDATES = 3;
/** What each policy may spend, in the units of `workOfGame`. */
const TRAINING_WORK = 2.5e6;
/** A small city is learned within this many games. */
const MOST_GAMES = 2000;
/** A policy is judged on one test game for this many training games. */
const GAMES_PER_TRIAL = 6;
/** A turn's fixed cost, as a number of squares looked at. */
const TURN_OVERHEAD = 30;
const FIRST_RATE = 0.1;
/** The cities in one game are much alike, so only about this many are learned from. */
const SAMPLES_PER_GAME = 6;
const EXPLORATION_PERCENT = 3;

/** Roughly how many squares are looked at in playing this many turns. */
export function workOfGame(rules: RuleSet, turns = turnsOf(rules)): number {
  return turns * (rules.width * rules.height + TURN_OVERHEAD);
}

/** Training can settle in a poor local optimum, so several policies are trained and the best is kept. */
export function trainPolicy(rules: RuleSet): RolloutPolicy {
  const games = Math.min(MOST_GAMES, Math.ceil(TRAINING_WORK / workOfGame(rules)));
  const trials = Math.ceil(games / GAMES_PER_TRIAL);
  const candidates = Array.from({ length: CANDIDATES }, (_, seed) => {
    const policy = new RolloutPolicy(rules);
    const random = seededRandom(seed);
    for (let game = 0; game < games; game++) policy.train(random, FIRST_RATE * (1 - game / games));

    const sameDeals = seededRandom(CANDIDATES);
    let total = 0;
    for (let trial = 0; trial < trials; trial++) {
      policy.features.reset();
      total += policy.finish(sameDeals);
    }
    return { policy, total };
  });
  return candidates.reduce((best, other) => (other.total > best.total ? other : best)).policy;
}

export class RolloutPolicy {
  readonly features: BoardFeatures;
  readonly evaluator: LinearEvaluator;

  constructor(rules: RuleSet) {
    this.features = new BoardFeatures(rules);
    this.evaluator = new LinearEvaluator(this.features);
  }

  /** Plays the loaded city to its end, and gives the score. */
  finish(random: Random): number {
    const { board } = this.features;
    while (board.turnsLeft > 0) this.buildBest(board.draw(random), board.draw(random));
    return totalScore(board.toCity());
  }

  /** Plays a game, then replays it, moving each estimate towards the points finally scored. */
  train(random: Random, rate: number): void {
    const { features } = this;
    const { board } = features;
    const order: Square[] = [];
    features.reset();
    while (board.turnsLeft > 0) {
      const first = board.draw(random);
      const second = board.draw(random);
      const isExploring = order.length === 0 || random(100) < EXPLORATION_PERCENT;
      order.push(isExploring ? this.buildAnywhere(first, random) : this.buildBest(first, second));
    }

    const points = this.sharedPoints();
    const kinds = board.cells.slice();
    features.reset();
    for (const square of order) {
      features.place(kinds[square], square);
      if (random(order.length) < SAMPLES_PER_GAME) this.evaluator.learn(points, rate);
    }
  }

  private buildBest(first: Kind, second: Kind): Square {
    const { evaluator, features } = this;
    let bestGain = -Infinity;
    let bestKind = first;
    let bestSquare = 0;
    for (let square = 0; square < features.board.cells.length; square++) {
      if (!features.board.isOpen(square)) continue;
      const firstGain = evaluator.gainOf(first, square);
      const gain = first === second ? firstGain : Math.max(firstGain, evaluator.gainOf(second, square));
      if (gain <= bestGain) continue;
      bestGain = gain;
      bestKind = gain === firstGain ? first : second;
      bestSquare = square;
    }
    features.place(bestKind, bestSquare);
    return bestSquare;
  }

  private buildAnywhere(kind: Kind, random: Random): Square {
    const { board } = this.features;
    let square = random(board.cells.length);
    while (!board.isOpen(square)) square = random(board.cells.length);
    this.features.place(kind, square);
    return square;
  }

  /** Each square's points, with those that a group scores once shared among its members. */
  private sharedPoints(): Float64Array {
    const { board, groupOf, groupSizes } = this.features;
    const city = board.toCity();
    const points = city.cells.map((_, square) => pointsAt(city, square));
    const groupPoints = new Float64Array(points.length);
    const sharing = new Set<Square>();
    points.forEach((own, square) => {
      if (city.cells[square] === null) return;
      groupPoints[groupOf[square]] += own ?? 0;
      if (own === null) sharing.add(groupOf[square]);
    });
    return groupPoints.map((_, square) => {
      const group = groupOf[square];
      return sharing.has(group) ? groupPoints[group] / groupSizes[group] : (points[square] ?? 0);
    });
  }
}
