// An outline round the squares that a building's rule looks at.
import type { VNode } from 'preact';
import type { Size, Square } from '../../../engine/grid';
import { loopsOf, roundedPath } from '../art/outline';
import './rule-outline.css';

interface RuleOutlineProps {
  readonly size: Size;
  /** A tile's or a preview's own square, and its `looksAt`. */
  readonly squares: readonly Square[];
  /** They are the squares that a reason names, and are shaded. */
  readonly isCause?: boolean;
}

/** It goes after `Land`, and lies under the buildings and their figures. */
export function RuleOutline({ size, squares, isCause }: RuleOutlineProps): VNode {
  const loops = loopsOf(size, (square) => squares.includes(square), 'apart');
  const path = roundedPath(loops, 0, 18);
  return (
    <svg
      class={isCause ? 'rule-outline is-cause' : 'rule-outline'}
      viewBox={`0 0 ${100 * size.width} ${100 * size.height}`}
      aria-hidden="true"
    >
      <path d={path} />
      <path d={path} />
    </svg>
  );
}
