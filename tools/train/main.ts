// Trains the classic advisor's network and writes its weights. The same options give the same bytes.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { seededRandom, type Random } from '../../src/engine/random';
import { formatWeights, WEIGHTS_PATH } from '../../src/engine/simp-city/advisor/expectimax/weights';
import { Learner } from './learner';
import { SelfPlay } from './self-play';

const BEGINNERS = 6;
const BEGINNER_GAMES = 25_000;
const REPORTS = 10;
const GAMES_PER_REPORT = 3000;

function wholeNumber(name: string, text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  console.error(`--${name} must be a whole number, not "${text}".`);
  process.exit(2);
}

function meanScore(learner: Learner): number {
  // The same deals each time, from a generator of their own, so that measuring does not change training.
  const trial = new SelfPlay(learner, seededRandom(0));
  let total = 0;
  for (let game = 0; game < GAMES_PER_REPORT; game++) total += trial.perform();
  return total / GAMES_PER_REPORT;
}

/** Self-play settles early on a plan, such as which row the highway takes, and some plans are worse. */
function bestBeginner(random: Random): Learner {
  const beginners = Array.from({ length: BEGINNERS }, (_, at) => {
    const learner = new Learner(random);
    const selfPlay = new SelfPlay(learner, random);
    for (let game = 0; game < BEGINNER_GAMES; game++) selfPlay.practise(1);
    const score = meanScore(learner);
    console.log(`Beginner ${at + 1}: mean ${score.toFixed(2)} without search`);
    return { learner, score };
  });
  return beginners.reduce((best, other) => (other.score > best.score ? other : best)).learner;
}

function train(games: number, seed: number): Learner {
  const random = seededRandom(seed);
  const learner = bestBeginner(random);
  const selfPlay = new SelfPlay(learner, random);
  for (let game = 1; game <= games; game++) {
    // Steps shrink to nothing, which averages out the luck of the draws.
    selfPlay.practise(1 - game / games);
    if (game % Math.ceil(games / REPORTS) === 0) {
      console.log(`${game} games: mean ${meanScore(learner).toFixed(2)} without search`);
    }
  }
  return learner;
}

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '2000000' },
    seed: { type: 'string', default: '1' },
    out: { type: 'string', default: WEIGHTS_PATH },
  },
});
writeFileSync(
  values.out,
  formatWeights(train(wholeNumber('games', values.games), wholeNumber('seed', values.seed))),
);
