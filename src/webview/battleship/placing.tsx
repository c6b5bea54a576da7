// Placing a fleet, by dragging, clicking, the arrow keys or a typed square.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatAction, type BattleshipAction } from '../../engine/battleship/actions';
import type { BattleshipTypes } from '../../engine/battleship/game';
import type { ShipPlacement } from '../../engine/battleship/layout';
import { parseSquare, type Square } from '../../engine/grid';
import { t } from '../../engine/words';
import { rich } from '../controls/rich';
import type { GameScreen } from '../../extension/protocol';
import { useCursor } from '../controls/board';
import { Icon } from '../controls/icon';
import { focusHome } from '../shell/focus';
import { send } from '../shell/host';
import { Messages } from '../game-screen/messages';
import { useOverflowMenu } from '../game-screen/overflow-menu';
import { GameLayout } from '../game-screen/game-layout';
import { Dock } from './dock';
import { Sea } from './sea';
import { PlacedShip } from './ship-art';
import { turned, useHand } from './use-hand';

/** The player's own grid, beside the list of their ships. */
export function Placing({ screen }: { screen: GameScreen<BattleshipTypes> }): VNode {
  const { view } = screen;
  const side = view.sides[view.toMove];
  const cursor = useCursor(0);
  const hand = useHand(view, side.ships);
  /** Where a drag began: a square, or the list. */
  const dragFrom = useRef<Square | 'list' | null>(null);
  const wasInHand = useRef(false);

  const shipOn = (square: Square | null): number =>
    side.ships.findIndex(({ squares }) => square !== null && squares.includes(square));
  const otherShipOn = (square: Square): number => (shipOn(square) === hand.ship ? -1 : shipOn(square));
  const fitsAt = (square: Square): boolean =>
    hand.ship !== null && view.fits[hand.ship][hand.heading].includes(hand.placementAt(square).first);

  function arrange(action: BattleshipAction): void {
    send({ type: 'move', text: formatAction(view, action) }, { accepted: hand.empty });
  }

  const place = (ship: number, placement: ShipPlacement): void => arrange({ kind: 'place', ship, placement });
  const putDown = (square: Square): void =>
    void (hand.ship !== null && place(hand.ship, hand.placementAt(square)));

  function grab(square: Square): void {
    const ship = otherShipOn(square);
    wasInHand.current = ship < 0;
    dragFrom.current = shipOn(square) < 0 ? null : square;
    if (ship >= 0) hand.take(ship, square);
  }

  /** A click or Enter. The click that ends a grab has already picked its ship up. */
  function play(square: Square): void {
    const ship = otherShipOn(square);
    if (ship >= 0) hand.take(ship, square);
    else if (wasInHand.current || dragFrom.current !== square) putDown(square);
    dragFrom.current = null;
  }

  function placeTyped(first: string): void {
    const square = parseSquare(view, first);
    if (hand.ship === null && square.ok) play(square.value);
    else arrange({ kind: 'place', ship: hand.ship ?? 0, placement: { first, heading: hand.heading } });
  }

  function rotate(): void {
    const ship = shipOn(cursor.square);
    const placement = side.ships[ship]?.placement;
    if (hand.ship !== null) hand.turn();
    else if (placement) place(ship, { ...placement, heading: turned(placement.heading) });
    focusHome();
  }

  useLayoutEffect(() => {
    // A drag that ends anywhere is over, but only after the click that may follow it.
    const endDrag = (): void => void setTimeout(() => (dragFrom.current = null));
    window.addEventListener('pointerup', endDrag);
    return () => window.removeEventListener('pointerup', endDrag);
  }, []);

  const held = hand.ship === null ? undefined : side.ships[hand.ship];
  const heading = hand.heading === 'across' ? t`across` : t`down`;
  const ghostAt =
    held && cursor.active !== null && (dragFrom.current !== null || otherShipOn(cursor.active) < 0)
      ? cursor.active
      : null;
  return (
    <GameLayout
      screen={screen}
      scene={`${screen.id} placing ${view.toMove}`}
      class="battleship is-placing"
      title={t`Battleship`}
      progress={screen.level ? t`Place your fleet` : t`${side.owner}, place your fleet`}
      size={view}
      board={
        <Sea
          name={t`Your fleet`}
          class="is-dock"
          size={view}
          side={side}
          cursor={cursor}
          isHome
          lifted={hand.ship}
          onPlay={play}
          onGrab={grab}
          onRelease={(square) => dragFrom.current !== null && dragFrom.current !== square && putDown(square)}
          noteOn={(square) =>
            held && otherShipOn(square) < 0
              ? fitsAt(square)
                ? t`${held.name} ${heading} fits`
                : t`${held.name} ${heading} does not fit`
              : ''
          }
        >
          {held && ghostAt !== null && (
            <PlacedShip
              ship={held}
              placement={hand.placementAt(ghostAt)}
              size={view}
              class={fitsAt(ghostAt) ? 'ghost-ship' : 'ghost-ship is-misfit'}
            />
          )}
        </Sea>
      }
      overflow={useOverflowMenu(true)}
      toolbar={{ hasHint: false, isEscapeTaken: hand.isPickedUp }}
    >
      <Dock
        ships={side.ships}
        hand={hand}
        onGrab={(ship) => (hand.take(ship), (dragFrom.current = 'list'))}
        onTake={hand.take}
        onRotate={rotate}
        onArrange={arrange}
      />
      <Messages
        square={{
          label: held ? t`Place where?` : t`Pick up where?`,
          size: view,
          cursor,
          onSubmit: placeTyped,
        }}
        caption={
          <span role="status">
            {held ? rich`Placing ${(<strong>{held.the}</strong>)}, ${heading}.` : t`All ships are placed.`}{' '}
            <span aria-hidden="true">
              {ghostAt === null ? (
                t`Click or drag a ship to move it.`
              ) : fitsAt(ghostAt) ? (
                t`It fits here.`
              ) : (
                <strong>
                  <Icon name="warning" /> {t`It does not fit here.`}
                </strong>
              )}
            </span>
          </span>
        }
      />
    </GameLayout>
  );
}
