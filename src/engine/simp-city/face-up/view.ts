// What a face-up game shows that others do not: the offers to come, and the best city move by move.
import type { BestGame, DealtGame } from '../../computer-player';
import { playText, replay } from '../../replay';
import { unwrap } from '../../result';
import { t } from '../../words';
import type { BuildingCode } from '../city';
import { simpCity, type CityTypes } from '../game';
import { nounOf } from '../names';
import type { CityState } from '../rules';
import { viewOf, type CityView } from '../view/view';

/** A turn's two offers. */
export interface TurnToCome {
  readonly turn: number;
  readonly offers: readonly { readonly code: BuildingCode; readonly name: string }[];
}

/** The best city after so many of its moves. */
export interface BestCityStep {
  readonly step: number;
  readonly total: number;
  readonly view: CityView;
  readonly toCome: readonly TurnToCome[];
  /** What the last of those moves did. */
  readonly caption: string;
}

/** The offers of every turn from this one, which counts from 1. */
export function turnsToCome({ deal: { draws } }: CityState, first: number): TurnToCome[] {
  return Array.from({ length: draws.length / 2 }, (_, index) => ({
    turn: index + 1,
    offers: draws.slice(2 * index, 2 * index + 2).map((code) => ({ code, name: nounOf(code).name })),
  })).slice(first - 1);
}

/** Undefined if the moves do not replay. */
export function bestCityStep(
  { options, setup }: DealtGame<CityTypes>,
  { total, moves }: BestGame,
  asked: number,
): BestCityStep | undefined {
  if (!replay(simpCity, options, setup, moves).ok) return undefined;
  const step = Math.min(asked, moves.length);
  const before = unwrap(replay(simpCity, options, setup, moves.slice(0, Math.max(0, step - 1))));
  const last = step > 0 ? unwrap(playText(simpCity, before, moves[step - 1])) : undefined;
  const state = last?.state ?? before;
  const caption = last
    ? simpCity.announce(before, last.move, state)
    : t`The best city found scores ${total}.`;
  return { step, total, view: viewOf(state), toCome: turnsToCome(state, step + 1), caption };
}
