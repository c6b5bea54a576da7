// Simp City's computer player: an advisor that gives hints and reviews games.
import type { MindLoader } from '../mind';
import { Advisor } from './advisor/advisor';
import { positionInView, turnsLeft, type Rater } from './advisor/position';
import { reasonFor } from './advisor/reason';
import { reviewGame } from './advisor/review';
import { withBuilding } from './city';
import type { CityTypes } from './game';
import { totalScore } from './score';

const greedy: Rater = (position, builds) =>
  builds.map(
    ({ building, square }) =>
      totalScore(withBuilding(position.city, square, building)) + 3.4 * (turnsLeft(position) - 1),
  );

/** Makes the advisor. It has no advice for a full city. */
export const loadCityMind: MindLoader<CityTypes> = async () => {
  const advisor = new Advisor(() => greedy);
  return {
    *advise(view) {
      const position = positionInView(view);
      if (turnsLeft(position) === 0) return;
      const ratings = advisor.rate(position);
      yield { ...ratings, reason: reasonFor(position, ratings.best) };
    },
    review: (game) => reviewGame(advisor, game),
  };
};
