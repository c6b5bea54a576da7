// Every move with its grade, for a pane with room to spare.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ReviewStep } from '../../engine/review';
import { t } from '../../engine/words';
import { Badge } from './annotations';
import './move-list.css';

interface MoveListProps {
  readonly steps: readonly ReviewStep[];
  readonly current: ReviewStep | undefined;
  labelOf(step: ReviewStep): string;
  onPick(step: ReviewStep): void;
}

/** One tab stop, since the arrow keys already step through it. */
export function MoveList({ steps, current, labelOf, onPick }: MoveListProps): VNode {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(
    () => list.current?.querySelector('[tabindex="0"]')?.scrollIntoView({ block: 'nearest' }),
    [current?.index],
  );
  return (
    <ol ref={list} class="move-list" aria-label={t`Moves`}>
      {steps.map((step) => (
        <li key={step.index}>
          <button
            type="button"
            tabIndex={step === (current ?? steps[0]) ? 0 : -1}
            aria-current={step === current ? 'step' : undefined}
            aria-label={labelOf(step)}
            onClick={() => onPick(step)}
          >
            <span class="move-number">{step.turn}</span> <Badge kind={step.grade} /> {step.played}
          </button>
        </li>
      ))}
    </ol>
  );
}
