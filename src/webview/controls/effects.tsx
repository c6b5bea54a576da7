// Short animations that play over a board. Each is invisible at rest, so none shows under reduced motion.
import type { ComponentChildren, VNode } from 'preact';
import { columnOf, rowOf, type Size, type Square } from '../../engine/grid';
import './effects.css';

const SPARK_COLOURS = ['#ffd257', '#ffffff', '#ff7a66', '#7fe0d4'];

/** The layer that holds a board's effects, above its squares. */
export function Effects({
  class: look = '',
  children,
}: {
  class?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <div class={`effects ${look}`} aria-hidden="true">
      {children}
    </div>
  );
}

interface SpotProps {
  readonly size: Size;
  readonly square: Square;
  /** In milliseconds. */
  readonly delay?: number;
  readonly children: ComponentChildren;
}

/** Places effects over one square. */
export function Spot({ size, square, delay = 0, children }: SpotProps): VNode {
  return (
    <div
      class="spot"
      style={{ '--x': columnOf(size, square), '--y': rowOf(size, square), '--delay': `${delay}ms` }}
    >
      {children}
    </div>
  );
}

/** A word or figure that rises and fades. */
export function Rising({ text, class: look = '' }: { text: string; class?: string }): VNode {
  return <span class={`rising ${look}`} data-figure={text} />;
}

/** A ring that spreads. */
export function Ripple(): VNode {
  return <span class="ripple" />;
}

/** A burst of sparks, drawn as one piece so that it needs one layer. */
export function Sparks(): VNode {
  return (
    <svg class="sparks" viewBox="-50 -50 100 100">
      {SPARK_COLOURS.map((colour, index) => (
        <path
          key={colour}
          d="M0-48l1.2 3.3 3.3 1.2-3.3 1.2L0-39l-1.2-3.3-3.3-1.2 3.3-1.2zM31 19l9 4-1.5 2.5zM-33 17a2 2 0 1 0 .1 0zM12 21a1.5 1.5 0 1 0 .1 0z"
          transform={`rotate(${90 * index + 12})`}
          fill={colour}
        />
      ))}
    </svg>
  );
}

/** While anything moves, a key waits for the next frame. So starting on the next move ends the last one's effects. */
export function endEffectsAtNextKey(): () => void {
  const end = ({ key }: KeyboardEvent): void => {
    if (key !== 'Enter') for (const animation of document.getAnimations()) animation.finish();
  };
  window.addEventListener('keydown', end, true);
  return () => window.removeEventListener('keydown', end, true);
}
