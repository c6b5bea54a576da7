// The fast player that finishes rollouts. It learns a rule set by Monte Carlo self-play.
import type { Square } from '../../../grid';
import { seededRandom, type Random } from '../../../random';
import type { City } from '../../city';
import { turnsOf, type RuleSet } from '../../rule-set';
import { pointsAt, totalScore } from '../../score';
import { Board, KINDS, type Kind } from '../board';
import { workOfGame, type Policy } from '../playouts';
import { LinearEvaluator } from './linear-evaluator';
import { BoardFeatures } from './board-features';

/** What each beginner may spend, in the units of `workOfGame`. */
const BEGINNER_WORK = 1.4e6;
/** A small city's plan is settled within this many games. */
const MOST_BEGINNER_GAMES = 1200;
/** A beginner first likes its favourite by this many points, which fade to none over this share of its games. */
const FIRST_LIKING = 10;
const LIKING_SHARE = 0.7;
/** A beginner is judged on one test game for this many training games. */
const GAMES_PER_TRIAL = 5;
/** The best beginner then plays this many times as many. */
const FURTHER_TRAINING = 6;
/** The share of those that open at random, which teaches it to finish cities that it did not plan. */
const CARELESS_PERCENT = 25;
/** What studying a position may cost, and the most games that it takes. */
const STUDY_WORK = 8e5;
const MOST_STUDY_GAMES = 1400;
/** The first step of each kind of training. Steps then shrink evenly to nothing. */
const RATES = { beginner: 0.1, further: 0.06, study: 0.06 };
/** The cities in one game are much alike, so only about this many are learned from. */
const SAMPLES_PER_GAME = 6;

/**
 * Training settles early on a plan, and misses one that pays only when it is whole, such as a long road.
 * So there is a beginner that favours each kind, and the best of them goes on.
 */
export function trainPolicy(rules: RuleSet): RolloutPolicy {
  const turns = turnsOf(rules);
  const games = Math.min(MOST_BEGINNER_GAMES, Math.ceil(BEGINNER_WORK / workOfGame(rules, turns)));
  const start = new Board(rules);
  start.reset();
  const beginners = Array.from({ length: KINDS }, (_, favourite) => {
    const policy = new RolloutPolicy(rules);
    const random = seededRandom(favourite);
    for (let game = 0; game < games; game++) {
      policy.likings[favourite] = FIRST_LIKING * Math.max(0, 1 - game / games / LIKING_SHARE);
      policy.learnFromGame(start, random, RATES.beginner * (1 - game / games), 1);
    }
    const sameDeals = seededRandom(KINDS);
    let total = 0;
    for (let trial = 0; trial < games / GAMES_PER_TRIAL; trial++)
      total += totalScore(policy.finish(start, sameDeals));
    return { policy, total };
  });

  const { policy } = beginners.reduce((best, other) => (other.total > best.total ? other : best));
  const random = seededRandom(KINDS + 1);
  const further = games * FURTHER_TRAINING;
  for (let game = 0; game < further; game++) {
    const randomTurns = 1 + (random(100) < CARELESS_PERCENT ? random(Math.ceil(turns / 2)) : 0);
    policy.learnFromGame(start, random, RATES.further * (1 - game / further), randomTurns);
  }
  return policy;
}

export class RolloutPolicy implements Policy {
  readonly features: BoardFeatures;
  readonly evaluator: LinearEvaluator;
  /** By kind: points added to its gain when choosing between two offers. */
  readonly likings = new Float64Array(KINDS);

  constructor(rules: RuleSet) {
    this.features = new BoardFeatures(rules);
    this.evaluator = new LinearEvaluator(this.features);
  }

  finish(start: Board, random: Random): City {
    const { board } = this.features;
    this.features.load(start);
    while (board.turnsLeft > 0) this.buildBest(board.draw(random), board.draw(random));
    return board.toCity();
  }

  studying(starts: readonly Board[]): RolloutPolicy {
    const [{ rules, turnsLeft }] = starts;
    const student = new RolloutPolicy(rules);
    student.evaluator.copy(this.evaluator);
    const games = Math.min(MOST_STUDY_GAMES, Math.ceil(STUDY_WORK / workOfGame(rules, turnsLeft)));
    const random = seededRandom(KINDS + 2);
    for (let game = 0; game < games; game++)
      student.learnFromGame(starts[game % starts.length], random, RATES.study * (1 - game / games), 0);
    return student;
  }

  /** Plays a game, then replays it, moving each estimate after the random turns towards the points finally scored. */
  learnFromGame(start: Board, random: Random, rate: number, randomTurns: number): void {
    const { features } = this;
    const { board } = features;
    const turns: { first: Kind; second: Kind; square: Square }[] = [];
    features.load(start);
    while (board.turnsLeft > 0) {
      const first = board.draw(random);
      const second = board.draw(random);
      const square =
        turns.length < randomTurns ? this.buildAnywhere(first, random) : this.buildBest(first, second);
      turns.push({ first, second, square });
    }

    const points = this.sharedPoints();
    const kinds = board.cells.slice();
    features.load(start);
    turns.forEach(({ first, second, square }, turn) => {
      board.pool[first]--;
      board.pool[second]--;
      features.place(kinds[square], square);
      if (turn + 1 >= randomTurns && random(turns.length) < SAMPLES_PER_GAME)
        this.evaluator.learn(points, rate);
    });
  }

  private buildBest(first: Kind, second: Kind): Square {
    const { evaluator, features, likings } = this;
    const firstSquare = evaluator.bestSquare(first);
    const firstGain = evaluator.bestGain + likings[first];
    const secondSquare = first === second ? firstSquare : evaluator.bestSquare(second);
    const isFirst = firstGain >= evaluator.bestGain + likings[second];
    features.place(isFirst ? first : second, isFirst ? firstSquare : secondSquare);
    return isFirst ? firstSquare : secondSquare;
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
