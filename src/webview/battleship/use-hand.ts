// The ship in the player's hand while placing. The host's layout changes only when it is put down.
import { useState } from 'preact/hooks';
import type { ShipPlacement, Heading } from '../../engine/battleship/layout';
import type { ShipView } from '../../engine/battleship/view';
import { columnOf, rowOf, type Size, type Square } from '../../engine/grid';

export interface Hand {
  /** The one picked up, or else the first that is not placed; null when all are placed. */
  readonly ship: number | null;
  /** Whether the player picked it up, rather than it being the next to place. */
  readonly isPickedUp: boolean;
  readonly heading: Heading;
  /** Where the ship would lie with the hand over this square. */
  placementAt(square: Square): ShipPlacement;
  /** Takes a ship, by the square that it was touched on if it is on the grid. */
  take(ship: number, square?: Square): void;
  turn(): void;
  empty(): void;
}

/** The other heading. */
export const turned = (heading: Heading): Heading => (heading === 'across' ? 'down' : 'across');

/** The state of the hand. */
export function useHand(size: Size, ships: readonly ShipView[]): Hand {
  const [taken, setTaken] = useState<{ ship: number; grip: number } | null>(null);
  const [heading, setHeading] = useState<Heading>('across');
  const unplaced = ships.findIndex(({ placement }) => !placement);
  return {
    ship: taken?.ship ?? (unplaced < 0 ? null : unplaced),
    isPickedUp: taken !== null,
    heading,
    placementAt(square) {
      const [room, step] =
        heading === 'across' ? [columnOf(size, square), 1] : [rowOf(size, square), size.width];
      return { first: square - step * Math.min(taken?.grip ?? 0, room), heading };
    },
    take(ship, square = -1) {
      setTaken({ ship, grip: Math.max(0, ships[ship].squares.indexOf(square)) });
      setHeading(ships[ship].placement?.heading ?? heading);
    },
    turn: () => setHeading(turned(heading)),
    empty: () => setTaken(null),
  };
}
