// Fits a face-up game to the screen of an ordinary one.
import { useMemo } from 'preact/hooks';
import type { CityTypes } from '../../../engine/simp-city/game';
import type { GameScreen } from '../../../extension/protocol';

/** What is left is just what is to come, and a hint marks its square as the advisor's does. */
export function useFaceUp(screen: GameScreen<CityTypes>): GameScreen<CityTypes> {
  return useMemo(() => {
    const { view, faceUp } = screen;
    if (!faceUp) return screen;
    const codes = faceUp.toCome.flatMap(({ offers }) => offers.map(({ code }) => code));
    const counts = view.breakdown.map(({ code }) => [code, codes.filter((each) => each === code).length]);
    const { build, text = '' } = faceUp.hint ?? {};
    return {
      ...screen,
      view: { ...view, pool: { ...view.pool, ...Object.fromEntries(counts) } },
      advice: build ? { best: { ...build, expected: 0 }, reason: text, builds: [] } : null,
    };
  }, [screen]);
}
