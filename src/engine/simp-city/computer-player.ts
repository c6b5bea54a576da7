// Simp City's computer player: it gives hints, sets par, finds a deal's best city and reviews games.
import type { BestGame, ComputerPlayer, DealtGame, ReadAsset } from '../computer-player';
import { unwrap } from '../result';
import { loadAdvisor } from './advisor/advisor';
import { advisorGame } from './advisor/par';
import { positionInView, turnsLeft } from './advisor/position';
import { adviceFor } from './coach/reason';
import { reviewGame } from './coach/review';
import { faceUpHint } from './face-up/hint';
import type { CityTypes } from './game';
import { findBestCity } from './hindsight/best-city';
import { finishOf, type Finish } from './hindsight/finish';
import { isSearchable } from './hindsight/search';
import { ruleSetKey } from './rule-set';
import { start, type CityState } from './rules';
import type { Par } from './stars';

/** Par and the best city depend only on the rules and the draws, and are the same on any machine. */
export interface CityPlayer extends ComputerPlayer<CityTypes> {
  par(game: DealtGame<CityTypes>): Par;
  /** It is never below par. Null for a city of more than 36 squares. */
  best(game: DealtGame<CityTypes>): BestGame | null;
}

const openingOf = ({ options, setup }: DealtGame<CityTypes>): CityState => unwrap(start(options, setup));

/** Makes the advisor. It has no advice for a full city. */
export async function loadCityPlayer(read: ReadAsset): Promise<CityPlayer> {
  const advisor = await loadAdvisor(read);
  let latest: { readonly key: string; readonly parGame: Finish } | undefined;

  /** The search for the best city starts from the advisor's game, so the latest is kept. */
  function parGameOf(opening: CityState): Finish {
    const key = `${ruleSetKey(opening.rules)} ${opening.deal.draws.join()}`;
    if (latest?.key !== key) latest = { key, parGame: finishOf(opening.city, advisorGame(advisor, opening)) };
    return latest.parGame;
  }

  function best(game: DealtGame<CityTypes>): BestGame | null {
    const opening = openingOf(game);
    return isSearchable(game.options) ? findBestCity(opening, parGameOf(opening)) : null;
  }

  return {
    *advise(view) {
      const position = positionInView(view);
      if (turnsLeft(position) > 0) yield adviceFor(advisor, position);
    },
    review: (game) => reviewGame(advisor, game, () => best(game)),
    par: (game) => ({ par: parGameOf(openingOf(game)).total }),
    best,
    faceUpHint,
  };
}
