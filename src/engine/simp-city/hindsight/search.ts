// Finds the best way to finish a city whose draws are known.
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { pick, seededRandom, type Random } from '../../random';
import { openSquares, withBuilding } from '../city';
import { startingCity, type RuleSet } from '../rule-set';
import type { Build } from '../rules';
import { anneal } from './annealing';
import { CachedScore } from './cached-score';
import { EXHAUSTIVE_TURNS, exhaustiveFinish } from './exhaustive';
import { finishOf, type FaceUpPosition, type Finish } from './finish';

/** In a larger city, a search of a few seconds would fall well short of the best. */
const MOST_SQUARES = 36;
/** Each round has as many steps, and shares them among fewer runs. A later one starts cooler, to keep their plans. */
const ROUNDS = [
  { runs: 96, firstChance: 0.35 },
  { runs: 32, firstChance: 0.22 },
  { runs: 10, firstChance: 0.22 },
];
const LAST_CHANCE = 0.08;
/** With fewer turns left than this, a search needs only a share of its steps. */
const FULL_EFFORT_TURNS = 16;

export interface SearchOptions {
  readonly steps: number;
  /** A finish to improve on. The answer is never below it. */
  readonly known?: Finish | undefined;
  /** It stops as soon as it has this score. */
  readonly enough?: number;
}

/** Whether a city is small enough to have its best found. */
export const isSearchable = ({ width, height }: RuleSet): boolean => width * height <= MOST_SQUARES;

function randomFinish({ city, draws }: FaceUpPosition, random: Random): Finish {
  const builds: Build[] = [];
  for (let built = city; 2 * builds.length < draws.length;) {
    const [building, square] = [draws[2 * builds.length + random(2)], pick(openSquares(built), random)];
    builds.push({ building, square });
    built = withBuilding(built, square, building);
  }
  return finishOf(city, builds);
}

/** Searches the positions of one rule set. An answer depends on nothing but the position and the options. */
export class FinishSearch {
  private readonly score: CachedScore;

  constructor(rules: RuleSet) {
    this.score = new CachedScore(startingCity(rules), rules.buildings);
  }

  /** One run settles early on a plan, so many short ones compete, and the best of them go on to longer ones. */
  bestFinish(position: FaceUpPosition, { steps, known, enough = Infinity }: SearchOptions): Finish {
    const turns = position.draws.length / 2;
    if (turns <= EXHAUSTIVE_TURNS) return exhaustiveFinish(position);
    if (known && known.total >= enough) return known;
    const share = Math.min(1, turns / FULL_EFFORT_TURNS);
    const roundSteps = (steps * share * share * share) / ROUNDS.length;
    const random = seededRandom(turns);
    const generator = xoroshiro128plus(random(2 ** 31));
    let finishes = Array.from({ length: ROUNDS[0].runs }, () => randomFinish(position, random));
    for (const { runs, firstChance } of ROUNDS) {
      const schedule = { firstChance, lastChance: LAST_CHANCE, steps: roundSteps / runs };
      finishes = (known ? [known, ...finishes] : finishes).slice(0, runs);
      for (let run = 0; run < runs; run++) {
        finishes[run] = anneal(position, finishes[run], schedule, this.score, generator);
        if (finishes[run].total >= enough) return finishes[run];
      }
      finishes.sort((one, other) => other.total - one.total);
    }
    return finishes[0];
  }
}
