// Simp City's computer player: an advisor that gives hints and reviews games.
import type { ComputerPlayer, DealtGame, ReadAsset } from '../computer-player';
import { loadAdvisor } from './advisor/advisor';
import { parOf } from './advisor/par';
import { positionInView, turnsLeft } from './advisor/position';
import { reasonFor } from './coach/reason';
import { reviewGame } from './coach/review';
import type { CityTypes } from './game';
import type { Par } from './stars';

export interface CityPlayer extends ComputerPlayer<CityTypes> {
  /** What the advisor and a greedy player score on a deal. It is the same on any machine. */
  par(game: DealtGame<CityTypes>): Par;
}

/** Makes the advisor. It has no advice for a full city. */
export async function loadCityPlayer(read: ReadAsset): Promise<CityPlayer> {
  const advisor = await loadAdvisor(read);
  return {
    *advise(view) {
      const position = positionInView(view);
      if (turnsLeft(position) === 0) return;
      const ratings = advisor.rate(position);
      yield { ...ratings, reason: reasonFor(advisor, position, ratings) };
    },
    review: (game) => reviewGame(advisor, game),
    par: ({ options, setup }) => parOf(advisor, options, setup),
  };
}
