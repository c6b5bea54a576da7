// Simp City's computer player: an advisor that gives hints and reviews games.
import type { ComputerPlayerLoader } from '../computer-player';
import { loadAdvisor } from './advisor/advisor';
import { positionInView, turnsLeft } from './advisor/position';
import { reasonFor } from './advisor/reason';
import { reviewGame } from './advisor/review';
import type { CityTypes } from './game';

/** Makes the advisor. It has no advice for a full city. */
export const loadCityPlayer: ComputerPlayerLoader<CityTypes> = async (read) => {
  const advisor = await loadAdvisor(read);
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
