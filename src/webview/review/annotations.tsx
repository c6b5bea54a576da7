// A grade's badge, and the marks that a review puts on a board's squares.
import type { VNode } from 'preact';
import type { Square } from '../../engine/grid';
import type { Grade, ReviewStep } from '../../engine/review';
import { t } from '../../engine/words';
import { Icon } from '../controls/icon';
import type { Attempt } from './review-ui';
import { GRADE_NAMES, hasBetter } from './steps';
import './annotations.css';

/** A move's grade, or the better move, or one that hindsight prefers, or a puzzle's try. */
export type MarkKind = Grade | 'better' | 'other' | 'found' | 'tried';

export interface Annotation {
  readonly kind: MarkKind;
  /** For the square's label. */
  readonly words: string;
}

const SYMBOLS: Readonly<Record<MarkKind, VNode | string>> = {
  best: <Icon name="star" />,
  good: <Icon name="check" />,
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
  better: <Icon name="star" />,
  other: '!',
  found: <Icon name="check" />,
  tried: <Icon name="close" />,
};

/** Each kind has a symbol of its own, as in chess notation, so that none is told by colour alone. */
export function Badge({ kind }: { kind: MarkKind }): VNode {
  const symbol = SYMBOLS[kind];
  return (
    <span
      class={`badge is-${kind}`}
      data-symbol={typeof symbol === 'string' ? symbol : ''}
      aria-hidden="true"
    >
      {typeof symbol !== 'string' && symbol}
    </span>
  );
}

/** A ring round a square, with a badge at its corner. */
export function SquareAnnotation({ mark }: { mark: Annotation | undefined }): VNode | null {
  if (!mark) return null;
  return (
    <span class={`square-mark is-${mark.kind}`}>
      <Badge kind={mark.kind} />
    </span>
  );
}

/** The marks of a step, by square. Where two fall on one square, the move played has it. */
export function stepAnnotations(
  step: ReviewStep,
  played: Square,
  best: Square,
  found: Attempt | null,
): Map<Square, Annotation> {
  const marks = new Map<Square, Annotation>();
  if (found) marks.set(found.square, { kind: 'found', words: t`your answer` });
  if (hasBetter(step)) marks.set(best, { kind: 'better', words: t`the better move` });
  return marks.set(played, { kind: step.grade, words: t`played: ${GRADE_NAMES[step.grade]}` });
}

/** The mark of a puzzle's last try. */
export function puzzleAnnotations(tried: Attempt | null): Map<Square, Annotation> {
  return new Map(tried ? [[tried.square, { kind: 'tried', words: t`tried` }]] : []);
}
