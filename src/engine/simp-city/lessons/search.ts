// What is still possible in a lesson, and its hints. Both are exact, as every city is searched.
import { exhaustiveFinish } from '../hindsight/exhaustive';
import { faceUp } from '../hindsight/finish';
import type { Build, CityState } from '../rules';

export type LessonHint =
  /** The next move of a best city. */
  | { readonly kind: 'build'; readonly build: Build }
  /** The fewest moves to take back before a best city is possible again. */
  | { readonly kind: 'undo'; readonly moves: number }
  | { readonly kind: 'solved' };

/** The best final score that is still possible. */
export const bestPossible = (state: CityState): number => exhaustiveFinish(faceUp(state)).total;

/** The state as it was after this many moves. */
function rewound(state: CityState, moves: number): CityState {
  const later = state.built.slice(moves);
  const cells = state.city.cells.map((code, square) => (later.includes(square) ? null : code));
  return { ...state, city: { ...state.city, cells }, built: state.built.slice(0, moves) };
}

/** What to do next to reach the best score of this state's deal. */
export function lessonHint(state: CityState): LessonHint {
  const played = state.built.length;
  const { total, builds } = exhaustiveFinish(faceUp(state));
  const best = played === 0 ? total : bestPossible(rewound(state, 0));
  if (total === best) return builds.length > 0 ? { kind: 'build', build: builds[0] } : { kind: 'solved' };
  let kept = played - 1;
  while (kept > 0 && bestPossible(rewound(state, kept)) < best) kept--;
  return { kind: 'undo', moves: played - kept };
}
