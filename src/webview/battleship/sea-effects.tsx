// What a shot sets off: a splash, a blast, or a ship going down.
import type { VNode } from 'preact';
import type { ShipView, SideView } from '../../engine/battleship/view';
import { columnOf, rowOf, type Size } from '../../engine/grid';
import { t } from '../../engine/words';
import { Effects, Ripple, Rising, Sparks, Spot } from '../controls/effects';
import { useArrival } from '../controls/use-arrivals';
import { PlacedShip } from './ship-art';

interface SeaEffectsProps {
  readonly size: Size;
  readonly side: SideView;
  /** How long after its arrival a shot is shown, in milliseconds. */
  readonly delay: number;
}

/** The ship as it was, which lists and fades to the wreck beneath, while blasts run along it. */
function Sinking({ size, ship, delay }: { size: Size; ship: ShipView; delay: number }): VNode {
  const middle = ship.squares[Math.floor(ship.squares.length / 2)];
  const origin = `${(100 * (columnOf(size, middle) + 0.5)) / size.width}% ${(100 * (rowOf(size, middle) + 0.5)) / size.height}%`;
  return (
    <>
      <svg
        class="sinking"
        viewBox={`0 0 ${100 * size.width} ${100 * size.height}`}
        style={{ transformOrigin: origin, '--delay': `${delay}ms` }}
      >
        {ship.placement && <PlacedShip ship={ship} placement={ship.placement} size={size} />}
      </svg>
      {ship.squares.map((square, index) => (
        <Spot key={square} size={size} square={square} delay={delay + 90 * index}>
          <span class="blast" />
        </Spot>
      ))}
      <Spot size={size} square={middle} delay={delay + 250}>
        <Sparks />
        <Rising text={t`Sunk!`} class="is-sunk" />
      </Spot>
    </>
  );
}

/** The effects of the latest shot, if it was fired while the grid was on screen. */
export function SeaEffects({ size, side, delay }: SeaEffectsProps): VNode | null {
  const arrival = useArrival(side.shots.length, side);
  const shot = arrival?.after.shots.at(-1);
  // When two people share a screen, one grid shows each player's waters in turn.
  if (!arrival || !shot || arrival.before.owner !== side.owner) return null;
  const sunk = arrival.after.ships.find(({ isSunk, squares }) => isSunk && squares.includes(shot.square));
  return (
    <Effects key={arrival.count}>
      {sunk ? (
        <Sinking size={size} ship={sunk} delay={delay} />
      ) : (
        <Spot size={size} square={shot.square} delay={delay}>
          {shot.isHit ? <span class="blast" /> : <Ripple />}
        </Spot>
      )}
    </Effects>
  );
}
