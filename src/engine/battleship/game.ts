// Battleship's entry in the game interface.
import * as v from 'valibot';
import type { Game } from '../game';
import { computerLevel } from '../opponent';
import { seededRandom } from '../random';
import { t } from '../words';
import { formatAction, formatLayout } from './actions';
import type { BattleshipAdvice, BattleshipReview } from './advice';
import { randomLayout } from './layout';
import { parseMove, supersedes } from './move-text';
import { announce, summary } from './narration';
import {
  DEFAULT_OPTIONS,
  FLEET_NAMES,
  FLEETS,
  LEVELS,
  optionsSchema,
  ruleSetOf,
  SEAS,
  type BattleshipOptions,
} from './options';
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
  guide: { readonly fleets: typeof FLEETS; readonly seas: typeof SEAS; readonly names: typeof FLEET_NAMES };
  advice: BattleshipAdvice;
  review: BattleshipReview;
}

function deal(options: BattleshipOptions, seed: number): BattleshipSetup {
  const rules = ruleSetOf(options);
  return computerLevel(options) ? formatLayout(rules.sea, randomLayout(rules, seededRandom(seed))) : null;
}

export const battleship: Game<BattleshipTypes> = {
  id: 'battleship',
  title: t`Battleship`,
  optionsSchema,
  setupSchema: v.nullable(v.string()),
  defaultOptions: DEFAULT_OPTIONS,
  levels: LEVELS,
  hasSecrets: true,
  mostMoves: 203,
  isReviewedAtOnce: true,
  deal,
  start,
  seatToMove,
  legalMoves,
  parseMove,
  formatMove: ({ sea }, move) => formatAction(sea, move),
  play,
  outcome,
  view: viewOf,
  announce,
  summary,
  guide: () => ({ fleets: FLEETS, seas: SEAS, names: FLEET_NAMES }),
  supersedes,
  describeOptions: ({ fleet, noTouching }) =>
    noTouching ? t`${FLEET_NAMES[fleet]}, no touching` : FLEET_NAMES[fleet],
  preparationMoves: (options) => (computerLevel(options) ? 2 : 4),
};
