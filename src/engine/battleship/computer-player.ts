// Battleship's computer player: the opponent, the hint and the review.
import { otherSeat } from '../game';
import type { FinishedGame, ComputerPlayerLoader } from '../computer-player';
import { seededRandom, type Random } from '../random';
import { replay } from '../replay';
import { unwrap } from '../result';
import type { BattleshipAdvice, BattleshipReview } from './advice';
import { aimBest } from './aim/best';
import { chartOf, type Chart } from './aim/chart';
import { aimOf, sinkFleet } from './aim/levels';
import { hitChances, oddsOf } from './aim/odds';
import { battleship, type BattleshipTypes } from './game';
import { shipSquares } from './layout';
import { formatAction } from './actions';
import type { BattleshipView } from './view';

/** A hint is asked for once a turn at most, so it can afford to count more fleets than Best does. */
const HINT_EFFORT = 20_000;
const REVIEW_GAMES = 10;
/** Hints and reviews use one seed, so that asking again gives the same answer. */
const FIXED_SEED = 1;

/** Makes the computer player, which needs no files. */
export const loadBattleshipPlayer: ComputerPlayerLoader<BattleshipTypes> = () =>
  Promise.resolve({ choose, advise, review });

function enemyChart({ sides, seat, toMove }: BattleshipView): Chart {
  return chartOf(sides[otherSeat(seat ?? toMove)]);
}

function choose(view: BattleshipView, level: string, random: Random): string {
  if (view.phase !== 'battle') throw new Error('The computer only fires during the battle.');
  return formatAction(view, { kind: 'fire', square: aimOf(level)(enemyChart(view), random) });
}

function* advise(view: BattleshipView): Generator<BattleshipAdvice> {
  if (view.phase !== 'battle') return;
  const chart = enemyChart(view);
  yield {
    chances: hitChances(chart, oddsOf(chart, HINT_EFFORT)),
    best: aimBest(chart, seededRandom(FIXED_SEED)),
  };
}

function* review({ options, setup, moves }: FinishedGame<BattleshipTypes>): Generator<BattleshipReview> {
  const state = unwrap(replay(battleship, options, setup, moves));
  const { sides } = state;
  if (!sides.every(({ isReady }) => isReady)) return;
  const meanShots = sides.map(({ layout }) => {
    const ships = shipSquares(state, layout);
    const random = seededRandom(FIXED_SEED);
    return (
      Array.from({ length: REVIEW_GAMES }, () => sinkFleet(ships, aimBest, random)).flat().length /
      REVIEW_GAMES
    );
  });
  yield { meanShots, games: REVIEW_GAMES };
}
