// What was still possible after each move of a finished game.
import { unwrap } from '../../result';
import { build, isSameBuild, type Build, type CityState } from '../rules';
import { faceUp, finishOf, type Finish } from './finish';
import { FinishSearch } from './search';

/** For each position. A game has some twenty of them, so each gets a share of what the best city does. */
const STEPS = 6e5;

/** A move after which less was possible. */
export interface Fall {
  /** The best finish that starts with the move played. */
  readonly played: Finish;
  /** The best that starts with the move to set against it, which is higher. */
  readonly other: Finish;
  /** The best of all, which loses nothing. */
  readonly most: Finish;
}

export interface PlayedTurn {
  readonly state: CityState;
  readonly played: Build;
  /** The move to set against it, if that would have kept more. Otherwise it is the move that kept most. */
  readonly best: Build;
}

const startingWith = (first: Build, { total, builds }: Finish): Finish => ({
  total,
  builds: [first, ...builds],
});

/** Goes through a game from its first turn. A later search that finds more raises what was possible before it. */
export class Hindsight {
  /** The best finish before each turn that has been reached, and after the last. */
  private readonly finishes: Finish[];
  /** By turn: the best finish that starts with its `best`, where that has been searched for. */
  private readonly advised = new Map<number, Finish>();
  private readonly search: FinishSearch;

  constructor(
    private readonly turns: readonly PlayedTurn[],
    best: Finish,
  ) {
    this.finishes = [best];
    this.search = new FinishSearch(turns[0].state.rules);
    this.raise(0, this.restOfGame(0));
  }

  /** The best score before each turn that has been reached, and after the last. It never rises. */
  get possible(): number[] {
    return this.finishes.map(({ total }) => total);
  }

  /** The best whole game that has been found. */
  get best(): Finish {
    return this.finishes[0];
  }

  /** Finds what was possible after one more turn. */
  advance(): void {
    const turn = this.finishes.length - 1;
    const { played, best } = this.turns[turn];
    const after = this.bestAfter(turn, played, this.restOfGame(turn + 1));
    this.finishes.push(after);
    this.raise(turn, startingWith(played, after));
    if (after.total === this.finishes[turn].total || isSameBuild(best, played)) return;
    const advised = startingWith(best, this.bestAfter(turn, best));
    this.advised.set(turn, advised);
    this.raise(turn, advised);
  }

  /** The fall on a turn, if it has been reached and had one. */
  fallOn(turn: number): Fall | undefined {
    const [before, after] = [this.finishes.at(turn), this.finishes.at(turn + 1)];
    if (!before || !after || before.total === after.total) return undefined;
    const advised = this.advised.get(turn);
    const other = advised && advised.total > after.total ? advised : before;
    return { played: startingWith(this.turns[turn].played, after), other, most: before };
  }

  private bestAfter(turn: number, move: Build, known?: Finish): Finish {
    const { total, builds } = this.finishes[turn];
    return this.search.bestFinish(faceUp(unwrap(build(this.turns[turn].state, move))), {
      steps: STEPS,
      known: isSameBuild(builds[0], move) ? { total, builds: builds.slice(1) } : known,
      enough: total,
    });
  }

  /** The player's own moves from a turn on. */
  private restOfGame(turn: number): Finish {
    const moves = this.turns.map(({ played }) => played);
    return { total: finishOf(this.turns[0].state.city, moves).total, builds: moves.slice(turn) };
  }

  private raise(turn: number, finish: Finish): void {
    if (finish.total <= this.finishes[turn].total) return;
    this.finishes[turn] = finish;
    if (turn > 0) this.raise(turn - 1, startingWith(this.turns[turn - 1].played, finish));
  }
}
