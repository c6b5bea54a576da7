// Connect Four's entry in the game interface.
import * as v from 'valibot';
import { otherSeat, type Game, type Summary } from '../game';
import type { ConnectFourAdvice } from './advice';
import type { Column } from './board';
import { suggestLevel } from './next-level';
import {
  COLOURS,
  DEFAULT_OPTIONS,
  LEVELS,
  optionsSchema,
  type Colour,
  type ConnectFourOptions,
} from './options';
import type { ConnectFourReview } from './review/types';
import {
  drop,
  formatColumn,
  formatPosition,
  openColumns,
  outcome,
  parseColumn,
  parsePosition,
  start,
  type ConnectFourState,
} from './rules';
import { viewOf, type ConnectFourView } from './view';

export interface ConnectFourTypes {
  options: ConnectFourOptions;
  setup: null;
  state: ConnectFourState;
  move: Column;
  view: ConnectFourView;
  guide: { readonly colours: readonly Colour[] };
  advice: ConnectFourAdvice;
  review: ConnectFourReview;
}

function standing(state: ConnectFourState): string {
  const end = outcome(state);
  if (!end) return `${state.options.colours[state.toMove]} to move`;
  return end.kind === 'win' ? `${state.options.colours[end.winner]} wins` : 'Draw';
}

function summary(state: ConnectFourState): Summary {
  const move = state.played.length + 1;
  return {
    status: outcome(state) ? standing(state) : `${standing(state)} · Move ${move}`,
    progress: `move ${move}`,
    details: [
      state.played.length > 0 ? `Columns played: ${formatPosition(state)}` : 'No disc has been dropped.',
    ],
  };
}

export const connectFour: Game<ConnectFourTypes> = {
  id: 'connect-four',
  title: 'Connect Four',
  optionsSchema,
  setupSchema: v.null(),
  defaultOptions: DEFAULT_OPTIONS,
  levels: LEVELS,
  hasSecrets: false,
  mostMoves: 42,
  deal: () => null,
  start,
  seatToMove: (state) => state.toMove,
  legalMoves: openColumns,
  parseMove: (_, text) => parseColumn(text),
  formatMove: (_, column) => formatColumn(column),
  play: drop,
  outcome,
  view: viewOf,
  announce: (before, column, after) =>
    `${before.options.colours[before.toMove]} dropped in column ${formatColumn(column)}. ${standing(after)}.`,
  summary,
  guide: () => ({ colours: COLOURS }),
  parsePosition,
  seatName: ({ colours }, seat) => colours[seat],
  suggestLevel,
  rematch: (options) => ({ ...options, starter: otherSeat(options.starter) }),
};
