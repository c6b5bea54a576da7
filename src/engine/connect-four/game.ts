// Connect Four's entry in the game interface.
import * as v from 'valibot';
import { otherSeat, type Game, type Summary } from '../game';
import { sentences, t } from '../words';
import type { ConnectFourAdvice } from './advice';
import type { Column } from './board';
import { colourOf } from './colour-names';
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
  if (!end) return t`${colourOf(state.options, state.toMove)} to move`;
  return end.kind === 'win' ? t`${colourOf(state.options, end.winner)} wins` : t`Draw`;
}

function announce({ options, toMove }: ConnectFourState, column: Column, after: ConnectFourState): string {
  const [mover, next] = [toMove, after.toMove].map((seat) => colourOf(options, seat));
  const end = outcome(after);
  return sentences(
    t`${mover} dropped in column ${formatColumn(column)}.`,
    !end ? t`${next} to move.` : end.kind === 'win' ? t`${mover} won.` : t`It is a draw.`,
  );
}

function summary(state: ConnectFourState): Summary {
  const move = state.played.length + 1;
  return {
    status: outcome(state) ? standing(state) : [standing(state), t`Move ${move}`].join(' · '),
    progress: t`move ${move}`,
    details: [
      state.played.length > 0 ? t`Columns played: ${formatPosition(state)}` : t`No disc has been dropped.`,
    ],
  };
}

export const connectFour: Game<ConnectFourTypes> = {
  id: 'connect-four',
  title: t`Connect Four`,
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
  announce,
  summary,
  guide: () => ({ colours: COLOURS }),
  parsePosition,
  seatName: colourOf,
  suggestLevel,
  rematch: (options) => ({ ...options, starter: otherSeat(options.starter) }),
};
