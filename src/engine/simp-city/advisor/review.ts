// Looks back over a game: what each move cost, and how the advisor does on the same deal.
import type { FinishedGame } from '../../computer-player';
import { unwrap } from '../../result';
import type { CityReview, TurnReview } from '../advice';
import type { CityTypes } from '../game';
import { build, isSameBuild, parseBuild, start, type Build } from '../rules';
import { totalScore } from '../score';
import { pictureOf } from '../view';
import type { Advisor } from './advisor';
import { positionInState, type Position } from './position';
import { reasonFor } from './reason';

const COSTLIEST_SHOWN = 3;
/** A smaller cost would be shown as 0.0, so it is not marked. */
const SMALLEST_MARKED_COST = 0.05;

function reviewTurn(advisor: Advisor, position: Position, move: Build): TurnReview {
  const ratings = advisor.rate(position, move);
  const [played] = ratings.builds.filter((rated) => isSameBuild(rated, move));
  const cost = ratings.best.expected - played.expected;
  // A move as good as the advisor's, such as its mirror image, needs no correction.
  const best = cost === 0 ? played : ratings.best;
  const { city, offers } = position;
  return { picture: pictureOf(city), offers, played, best, reason: reasonFor(position, best), cost };
}

function costliestOf(turns: readonly TurnReview[]): number[] {
  return [...turns.keys()]
    .filter((turn) => turns[turn].cost >= SMALLEST_MARKED_COST)
    .sort((one, other) => turns[other].cost - turns[one].cost)
    .slice(0, COSTLIEST_SHOWN);
}

/** Yields the review after each turn of the player's game, and then of the advisor's own. */
export function* reviewGame(advisor: Advisor, game: FinishedGame<CityTypes>): Iterable<CityReview> {
  const opening = unwrap(start(game.options, game.setup));
  const squares = opening.deal.draws.length / 2;
  const steps = game.moves.length + squares;

  let turns: readonly TurnReview[] = [];
  let state = opening;
  for (const text of game.moves) {
    const move = unwrap(parseBuild(state, text));
    const next = unwrap(build(state, move));
    turns = [...turns, reviewTurn(advisor, positionInState(state), move)];
    state = next;
    yield { progress: turns.length / steps, turns, costliest: costliestOf(turns), advisor: null };
  }

  const costliest = costliestOf(turns);
  let own = opening;
  for (let turn = 1; turn <= squares; turn++) {
    own = unwrap(build(own, advisor.rate(positionInState(own)).best));
    const result = turn === squares ? { score: totalScore(own.city), picture: pictureOf(own.city) } : null;
    yield { progress: (turns.length + turn) / steps, turns, costliest, advisor: result };
  }
}
