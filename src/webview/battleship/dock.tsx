// The list of a player's ships while placing, and the buttons that arrange them.
import type { VNode } from 'preact';
import { SEED_LIMIT, type BattleshipAction } from '../../engine/battleship/actions';
import type { ShipView } from '../../engine/battleship/view';
import { t } from '../../engine/words';
import { Button } from '../controls/button';
import { Icon } from '../controls/icon';
import { focusHome } from '../shell/focus';
import { ShipIcon } from './ship-art';
import type { Hand } from './use-hand';

interface DockProps {
  readonly ships: readonly ShipView[];
  readonly hand: Hand;
  /** A pointer has gone down on a ship, and may drag it. */
  onGrab(ship: number): void;
  onTake(ship: number): void;
  onRotate(): void;
  onArrange(action: BattleshipAction): void;
}

/** While a ship is picked up, Put back takes the place of Ready. */
export function Dock({ ships, hand, onGrab, onTake, onRotate, onArrange }: DockProps): VNode {
  const toBoard = (act: () => void) => (): void => {
    act();
    focusHome();
  };
  const arranger = (action: () => BattleshipAction): (() => void) => toBoard(() => onArrange(action()));
  const picked = hand.isPickedUp ? hand.ship : null;
  return (
    <>
      <div class="dock">
        {ships.map((ship, index) => (
          <Button
            key={index}
            hotkey={String(index + 1)}
            look="quiet"
            class={index === hand.ship ? 'is-held' : ''}
            title={ship.name}
            onPointerDown={() => onGrab(index)}
            onPress={toBoard(() => onTake(index))}
          >
            <span class="dock-name">
              {ship.name} ({ship.size})
            </span>{' '}
            <ShipIcon ship={ship} />
            <span class="dock-state">
              {ship.placement && (
                <>
                  <Icon name="check" />
                  <span class="visually-hidden">{t`placed`}</span>
                </>
              )}
            </span>
          </Button>
        ))}
      </div>
      <div class="next-steps">
        <Button hotkey="R" onPress={onRotate}>
          {t`Rotate`}
        </Button>
        <Button
          hotkey="6"
          onPress={arranger(() => ({ kind: 'random', seed: Math.floor(Math.random() * SEED_LIMIT) }))}
        >
          {t`Random`}
        </Button>
        <Button hotkey="7" onPress={arranger(() => ({ kind: 'clear' }))}>
          {t`Clear`}
        </Button>
        {picked !== null && ships[picked].placement && (
          <Button key="remove" hotkey="Delete" onPress={arranger(() => ({ kind: 'lift', ship: picked }))}>
            {t`Take off`}
          </Button>
        )}
        {picked === null ? (
          <Button
            key="ready"
            hotkey="8"
            class="dock-last"
            look={ships.every(({ placement }) => placement) ? 'primary' : 'secondary'}
            onPress={arranger(() => ({ kind: 'ready' }))}
          >
            {t`Ready for battle`}
          </Button>
        ) : (
          <Button key="back" hotkey="Escape" class="dock-last" onPress={toBoard(hand.empty)}>
            {t`Put back`}
          </Button>
        )}
      </div>
    </>
  );
}
