// Battleship's entry in the game interface.
import * as v from 'valibot';
import type { Game } from '../game';
import { computerLevel } from '../opponent';
import { seededRandom } from '../random';
import type { BattleshipAdvice, BattleshipReview } from './advice';
import { formatLayout, randomLayout } from './layout';
import { formatMove, parseMove, supersedes } from './move-text';
import { announce, summary } from './narration';
import { DEFAULT_OPTIONS, FLEETS, LEVELS, optionsSchema, type BattleshipOptions } from './options';
import {
  legalMoves,
  outcome,
  play,
  seatToMove,
  start,
  type BattleshipMove,
  type BattleshipSetup,
  type BattleshipState,
} from './rules';
import { viewOf, type BattleshipView } from './view';

export interface BattleshipTypes {
  options: BattleshipOptions;
  setup: BattleshipSetup;
  state: BattleshipState;
  move: BattleshipMove;
  view: BattleshipView;
  guide: { readonly fleets: typeof FLEETS };
  advice: BattleshipAdvice;
  review: BattleshipReview;
}

export const battleship: Game<BattleshipTypes> = {
  id: 'battleship',
  title: 'Battleship',
  optionsSchema,
  setupSchema: v.nullable(v.string()),
  defaultOptions: DEFAULT_OPTIONS,
  levels: LEVELS,
  hasSecrets: true,
  isReviewedAtOnce: true,
  deal: (options, seed) =>
    computerLevel(options) ? formatLayout(randomLayout(FLEETS[options.fleet], seededRandom(seed))) : null,
  start,
  seatToMove,
  legalMoves,
  parseMove,
  formatMove: (_, move) => formatMove(move),
  play,
  outcome,
  view: viewOf,
  announce,
  summary,
  guide: () => ({ fleets: FLEETS }),
  supersedes,
};
