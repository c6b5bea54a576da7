// Rates classic builds by looking ahead over every draw (expectimax), with the network at the leaves.
import type { Square } from '../../../grid';
import { CLASSIC } from '../../rule-set';
import { isSameBuild } from '../../rules';
import { Board, type Kind } from '../board';
import type { Network } from './network';
import type { Rater } from '../position';

/** Turns looked ahead for the builds in contention. The rest get one fewer. */
const DEPTH = 2;
/** A build is in contention when it is this many points or fewer behind the best. */
const CONTENTION = 0.5;
const MOST_CONTENDERS = 5;
/** Further down, a second reply is followed only when it is this close to the first. */
const CLOSE_REPLY = 0.3;

interface Reply {
  kind: Kind;
  square: Square;
  estimate: number;
}

class Search {
  readonly board = new Board(CLASSIC);

  constructor(private readonly network: Network) {}

  /** The mean, over the next offers, of the best that can be done with them. */
  valueAfter(kind: Kind, square: Square, depth: number): number {
    const { board } = this;
    board.place(kind, square);
    const mean = board.meanOverOffers((first, second) => this.valueWithOffers(first, second, depth - 1));
    board.remove(square);
    return mean;
  }

  private valueWithOffers(first: Kind, second: Kind, depth: number): number {
    const [best, next] = this.twoBestReplies(first === second ? [first] : [first, second]);
    if (depth === 0) return best.estimate;
    const value = this.valueAfter(best.kind, best.square, depth);
    if (best.estimate - next.estimate > CLOSE_REPLY) return value;
    return Math.max(value, this.valueAfter(next.kind, next.square, depth));
  }

  private twoBestReplies(offers: readonly Kind[]): [Reply, Reply] {
    const { board, network } = this;
    let best: Reply = { kind: 0, square: 0, estimate: -Infinity };
    let next = best;
    network.load(board, board.built);
    for (let square = 0; square < board.cells.length; square++) {
      if (!board.isOpen(square)) continue;
      for (const kind of offers) {
        const estimate = network.estimateAfter(kind, square);
        if (estimate <= next.estimate) continue;
        const reply = { kind, square, estimate };
        next = estimate > best.estimate ? best : reply;
        if (estimate > best.estimate) best = reply;
      }
    }
    return [best, next];
  }
}

/** Rates classic builds before the endgame, so that the search never reaches the last turn. */
export function searchRater(network: Network): Rater {
  const search = new Search(network);
  return (position, builds, studied) => {
    search.board.load(position);
    const valueOf = (at: number, depth: number): number =>
      search.valueAfter(search.board.kindOf(builds[at]), builds[at].square, depth);

    const rough = builds.map((_, at) => valueOf(at, DEPTH - 1));
    const ranked = [...builds.keys()].sort((one, other) => rough[other] - rough[one]);
    const contenders = ranked
      .slice(0, MOST_CONTENDERS)
      .filter((at) => rough[ranked[0]] - rough[at] <= CONTENTION);
    const careful = new Map(contenders.map((at) => [at, valueOf(at, DEPTH)]));
    // The others keep their distance from the leader, so a rough rating never comes out on top.
    const shift = Math.max(...careful.values()) - rough[ranked[0]];
    return builds.map(
      (build, at) =>
        careful.get(at) ?? (studied && isSameBuild(build, studied) ? valueOf(at, DEPTH) : rough[at] + shift),
    );
  };
}
