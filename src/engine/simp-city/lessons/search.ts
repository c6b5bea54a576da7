// The exact search of a lesson: every city that its draws allow, each scored once.
import { neighbours } from '../../grid';
import { unwrap } from '../../result';
import { BUILDING_CODES, emptySquares, type BuildingCode } from '../city';
import { startingCity } from '../rule-set';
import { build, legalBuilds, type Build, type CityState } from '../rules';
import { totalScore } from '../score';

/** Gives the best final score that a state of one deal still allows. */
export type Search = (state: CityState) => number;

export type LessonHint =
  /** The next move of a best city. */
  | { readonly kind: 'build'; readonly build: Build }
  /** The fewest moves to take back before a best city is possible again. */
  | { readonly kind: 'undo'; readonly moves: number }
  | { readonly kind: 'solved' };

/** A position's key has a digit for each square: 0 while it is empty, and then its building. */
const RADIX = BUILDING_CODES.length + 1;
const digitOf = (code: BuildingCode | null): number => (code === null ? 0 : BUILDING_CODES.indexOf(code) + 1);

/** A search of this state's deal. It keeps what it has found, so only the first question takes time. */
export function searchOf({ rules, deal: { draws } }: CityState): Search {
  const opening = startingCity(rules);
  const squares = emptySquares(opening);
  const placeValues = squares.map((_, place) => RADIX ** place);
  // One city is changed in place, which is several times quicker than `build`.
  const cells = [...opening.cells];
  const city = { ...opening, cells };
  const known = new Map<number, number>();

  function bestFrom(turn: number, key: number): number {
    let best = known.get(key);
    if (best !== undefined) return best;
    best = turn === squares.length ? totalScore(city) : 0;
    const goesAnywhere = turn === 0 && !opening.landmarks;
    for (let place = 0; place < squares.length; place++) {
      const square = squares[place];
      if (cells[square] !== null) continue;
      if (!goesAnywhere && neighbours(city, square).every((other) => cells[other] === null)) continue;
      for (let draw = 2 * turn; draw < 2 * turn + 2; draw++) {
        cells[square] = draws[draw];
        best = Math.max(best, bestFrom(turn + 1, key + digitOf(draws[draw]) * placeValues[place]));
      }
      cells[square] = null;
    }
    known.set(key, best);
    return best;
  }

  return (state) => {
    for (const square of squares) cells[square] = state.city.cells[square];
    const key = squares.reduce((sum, square, place) => sum + digitOf(cells[square]) * placeValues[place], 0);
    return bestFrom(state.built.length, key);
  };
}

/** The best final score that is still possible. */
export const bestPossible = (state: CityState): number => searchOf(state)(state);

/** The builds that give up none of what is still possible. There are none in a full city. */
export function bestBuilds(state: CityState, search: Search = searchOf(state)): Build[] {
  const best = search(state);
  return legalBuilds(state).filter((move) => search(unwrap(build(state, move))) === best);
}

/** The state as it was after this many moves. */
function rewound(state: CityState, moves: number): CityState {
  const later = state.built.slice(moves);
  const cells = state.city.cells.map((code, square) => (later.includes(square) ? null : code));
  return { ...state, city: { ...state.city, cells }, built: state.built.slice(0, moves) };
}

/** What to do next to reach the best score of this state's deal. */
export function lessonHint(state: CityState): LessonHint {
  const search = searchOf(state);
  const best = search(rewound(state, 0));
  let kept = state.built.length;
  while (search(rewound(state, kept)) < best) kept--;
  if (kept < state.built.length) return { kind: 'undo', moves: state.built.length - kept };
  const next = bestBuilds(state, search).at(0);
  return next ? { kind: 'build', build: next } : { kind: 'solved' };
}
