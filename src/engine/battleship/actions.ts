// What a player can do in Battleship, written as the text of a move. It imports no rules, so the page can use it.
import { formatSquare, type Size, type Square } from '../grid';
import type { Heading, Layout } from './layout';

/** A square, or what the player typed for one, which the host reads or refuses. */
type SquareOrTyped = Square | string;

interface WantedPlacement {
  readonly first: SquareOrTyped;
  readonly heading: Heading;
}

/** A `ship` is an index into the fleet. */
export type BattleshipAction =
  | { readonly kind: 'place'; readonly ship: number; readonly placement: WantedPlacement }
  | { readonly kind: 'lift'; readonly ship: number }
  /** The seed is a whole number below `SEED_LIMIT`. */
  | { readonly kind: 'random'; readonly seed: number }
  | { readonly kind: 'clear' }
  | { readonly kind: 'arrange'; readonly layout: Layout }
  | { readonly kind: 'ready' }
  | { readonly kind: 'fire'; readonly square: SquareOrTyped };

export const SEED_LIMIT = 1e9;

/** Stands in a layout's text for a ship that is not placed. */
export const UNPLACED = '-';

/** The text of the move, such as "place 2 C3:down" or "fire J10". */
export function formatAction(sea: Size, action: BattleshipAction): string {
  switch (action.kind) {
    case 'place':
      return `place ${action.ship} ${formatPlacement(sea, action.placement)}`;
    case 'lift':
      return `lift ${action.ship}`;
    case 'random':
      return `random ${action.seed}`;
    case 'arrange':
      return `arrange ${formatLayout(sea, action.layout)}`;
    case 'fire':
      return `fire ${squareText(sea, action.square)}`;
    case 'clear':
    case 'ready':
      return action.kind;
  }
}

/** Writes a layout as "A1:across,-,C3:down,-,-". */
export function formatLayout(sea: Size, layout: Layout): string {
  return layout.map((placement) => (placement ? formatPlacement(sea, placement) : UNPLACED)).join(',');
}

function formatPlacement(sea: Size, { first, heading }: WantedPlacement): string {
  return `${squareText(sea, first)}:${heading}`;
}

function squareText(sea: Size, square: SquareOrTyped): string {
  return typeof square === 'string' ? square : formatSquare(sea, square);
}
