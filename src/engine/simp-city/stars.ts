// Par, stars and the crown: how a score compares with the advisor's on the same deal.

export interface Par {
  /** What the advisor scores, without seeing ahead. */
  readonly par: number;
}

export type Stars = 0 | 1 | 2 | 3;

/** A score against par. */
export interface Rating {
  readonly par: number;
  readonly stars: Stars;
  /** For more than par. */
  readonly hasCrown: boolean;
}

const STAR_PERCENTAGES = [75, 88, 97];

/** The lowest scores that earn one, two and three stars. */
export const starThresholds = ({ par }: Par): number[] =>
  STAR_PERCENTAGES.map((percentage) => Math.ceil((par * percentage) / 100));

/** How many stars a score earns. */
export const starsFor = (score: number, par: Par): Stars =>
  starThresholds(par).filter((least) => score >= least).length as Stars;

/** A score's stars and crown. */
export const rate = (score: number, { par }: Par): Rating => ({
  par,
  stars: starsFor(score, { par }),
  hasCrown: score > par,
});

/** The score that earns the next star, or after three the crown. Undefined once that is won. */
export const nextGoal = (score: number, par: Par): number | undefined =>
  [...starThresholds(par), par.par + 1].find((least) => score < least);
