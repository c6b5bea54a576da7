// Par and stars: how a score compares with two computer players on the same deal.

export interface Par {
  /** What the advisor scores, without seeing ahead. */
  readonly par: number;
  /** What always taking the most points now scores. */
  readonly greedy: number;
}

export type Stars = 0 | 1 | 2 | 3;

/** The lowest scores that earn one, two and three stars. Where greedy play reaches par, all three are par. */
export function starThresholds({ par, greedy }: Par): [number, number, number] {
  const one = Math.min(greedy + 1, par);
  return [one, Math.ceil((one + par) / 2), par];
}

/** One star for beating greedy play, three for reaching par, and two from halfway between those. */
export function starsFor(score: number, par: Par): Stars {
  const [one, two, three] = starThresholds(par);
  if (score >= three) return 3;
  if (score >= two) return 2;
  return score >= one ? 1 : 0;
}
