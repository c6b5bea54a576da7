// Placing a fleet, by dragging, clicking, the arrow keys or a typed square.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BattleshipTypes } from '../../engine/battleship/game';
import type { Berth } from '../../engine/battleship/layout';
import { formatSquare, type Square } from '../../engine/grid';
import type { TableScreen } from '../../extension/protocol';
import { useCursor } from '../controls/board';
import { Button } from '../controls/button';
import { Field } from '../controls/field';
import { Icon } from '../controls/icon';
import { followTyping } from '../controls/typed-square';
import { Page } from '../screens/page';
import { playMove, TableTitle, Toolbar } from '../screens/table-parts';
import { focusHome } from '../shell/focus';
import { send } from '../shell/host';
import { Sea } from './sea';
import { BerthedShip, ShipIcon } from './ship-art';
import { turned, useHand } from './use-hand';

/** The player's own grid, beside the list of their ships. */
export function Placing({ screen }: { screen: TableScreen<BattleshipTypes> }): VNode {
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
    hand.ship !== null && view.fits[hand.ship][hand.heading].includes(hand.berthAt(square).first);

  function arrange(text: string): void {
    send({ type: 'move', text }, { accepted: () => (hand.empty(), focusHome()) });
  }

  const place = (ship: number, { first, heading }: Berth): void =>
    arrange(`place ${ship} ${formatSquare(view, first)}:${heading}`);
  const putDown = (square: Square): void =>
    void (hand.ship !== null && place(hand.ship, hand.berthAt(square)));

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

  function rotate(): void {
    const ship = shipOn(cursor.active ?? cursor.square);
    const berth = side.ships[ship]?.berth;
    if (hand.ship !== null) hand.turn();
    else if (berth) place(ship, { ...berth, heading: turned(berth.heading) });
    focusHome();
  }

  useLayoutEffect(() => {
    // A drag that ends anywhere is over, but only after the click that may follow it.
    const endDrag = (): void => void setTimeout(() => (dragFrom.current = null));
    window.addEventListener('pointerup', endDrag);
    return () => window.removeEventListener('pointerup', endDrag);
  }, []);

  const held = hand.ship === null ? undefined : side.ships[hand.ship];
  const ghostAt =
    held && cursor.active !== null && (dragFrom.current !== null || otherShipOn(cursor.active) < 0)
      ? cursor.active
      : null;
  const isComplete = side.ships.every(({ berth }) => berth);
  return (
    <Page
      scene={`${screen.id} placing ${view.toMove}`}
      class="table"
      style={{ '--ratio': 1 }}
      corner={null}
      title={
        <TableTitle screen={screen} title="Battleship">
          {screen.level ? 'Place your fleet' : `${side.owner}, place your fleet`}
        </TableTitle>
      }
    >
      <div>
        <Sea
          name="Your fleet"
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
              ? `${held.name} ${hand.heading} ${fitsAt(square) ? 'fits' : 'does not fit'}`
              : ''
          }
        >
          {held && ghostAt !== null && (
            <BerthedShip
              ship={held}
              berth={hand.berthAt(ghostAt)}
              size={view}
              class={fitsAt(ghostAt) ? 'ghost-ship' : 'ghost-ship is-misfit'}
            />
          )}
        </Sea>
        <p class="caption" role="status">
          {held ? (
            <>
              Placing the <strong>{held.name}</strong>, {hand.heading}.{' '}
            </>
          ) : (
            'All ships are placed. '
          )}
          <span aria-hidden="true">
            {ghostAt === null ? (
              'Click or drag a ship to move it.'
            ) : fitsAt(ghostAt) ? (
              'It fits here.'
            ) : (
              <strong>
                <Icon name="warning" /> It does not fit here.
              </strong>
            )}
          </span>
        </p>
      </div>
      <div class="stack">
        <div class="dock">
          {side.ships.map((ship, index) => (
            <Button
              key={index}
              hotkey={String(index + 1)}
              look="quiet"
              class={index === hand.ship ? 'is-held' : ''}
              onPointerDown={() => (hand.take(index), (dragFrom.current = 'list'))}
              onPress={() => (hand.take(index), focusHome())}
            >
              <span class="dock-name">
                {ship.name} ({ship.size})
              </span>{' '}
              <ShipIcon ship={ship} />
              <span class="dock-state">
                {ship.berth && (
                  <>
                    <Icon name="check" />
                    <span class="unseen">placed</span>
                  </>
                )}
              </span>
            </Button>
          ))}
        </div>
        <div class="row">
          <Button hotkey="R" onPress={rotate}>
            Rotate
          </Button>
          <Button hotkey="6" onPress={() => arrange(`random ${Math.floor(Math.random() * 1e9)}`)}>
            Random
          </Button>
          <Button hotkey="7" onPress={() => arrange('clear')}>
            Clear
          </Button>
          {held?.berth && (
            <Button hotkey="Delete" onPress={() => arrange(`lift ${hand.ship}`)}>
              Remove
            </Button>
          )}
        </div>
        {held && (
          <Field
            label="Place where?"
            action="Place"
            placeholder="Its first square, such as B2"
            takesLetters
            resetKey={hand.ship}
            intentFor={(text) => ({ type: 'move', text: `place ${hand.ship} ${text}:${hand.heading}` })}
            onText={followTyping(view, cursor)}
            onAccepted={hand.empty}
          />
        )}
        <Button hotkey="8" look={isComplete ? 'primary' : 'secondary'} onPress={() => playMove('ready')}>
          Ready for battle
        </Button>
        <Toolbar screen={screen} hasHint={false} />
      </div>
    </Page>
  );
}
