// Whole games of Simp City, for tests that need a finished city or a friend's result.
import { pick, seededRandom } from '../../src/engine/random';
import { unwrap } from '../../src/engine/result';
import { dailyDeal } from '../../src/engine/simp-city/daily';
import { deal } from '../../src/engine/simp-city/deal';
import { build, formatBuild, isFull, legalBuilds, offers, start } from '../../src/engine/simp-city/rules';
import { totalScore } from '../../src/engine/simp-city/score';
import { formatShare } from '../../src/engine/simp-city/sharing/share';

/** The moves of a game that builds the first offer on squares picked by `seed`. */
export function playedOut({ rules, seed: dealSeed }, seed: number) {
  const random = seededRandom(seed);
  const moves: string[] = [];
  for (let state = unwrap(start(rules, deal(rules, dealSeed))); !isFull(state);) {
    const move = pick(
      legalBuilds(state).filter(({ building }) => building === offers(state)[0]),
      random,
    );
    moves.push(formatBuild(state, move));
    state = unwrap(build(state, move));
  }
  return moves;
}

/** The moves of a fair game: the best of a few, each of which takes about the most points at every turn. */
export function playedWell({ rules, seed: dealSeed }, seed: number) {
  const random = seededRandom(seed);
  const games = Array.from({ length: 6 }, () => {
    const moves: string[] = [];
    let state = unwrap(start(rules, deal(rules, dealSeed)));
    while (!isFull(state)) {
      const options = legalBuilds(state).map((move) => ({ move, next: unwrap(build(state, move)) }));
      const [best] = options
        .map((each) => ({ ...each, worth: totalScore(each.next.city) + random(20) / 10 }))
        .sort((a, b) => b.worth - a.worth);
      moves.push(formatBuild(state, best.move));
      state = best.next;
    }
    return { moves, score: totalScore(state.city) };
  });
  return games.sort((a, b) => b.score - a.score)[0].moves;
}

/** The keys that play such moves. */
export const typed = (moves: string[]) => moves.map((move) => `1${move.slice(4).toLowerCase()}\n`).join('');

/** What a friend would post after such a game on a daily, and its score. `sender` has their `name` and `player` ID. */
export function signedResult(daily, seed: number, sender = {}) {
  const coded = dailyDeal(daily);
  const text = formatShare({
    deal: coded,
    daily,
    moves: playedOut(coded, seed),
    isPractice: false,
    ...sender,
  });
  return { text, score: Number(/Score (\d+)/.exec(text)[1]) };
}

/** The same in the older form, which does not say who made it. */
export function friendsResult(daily, seed: number) {
  const { text, score } = signedResult(daily, seed);
  return { text: text.replace(' for VS Code', ''), score };
}
