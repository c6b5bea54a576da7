// Stars, and a score's distance from par in words.
import type { VNode } from 'preact';
import { counted } from '../../../engine/words';
import { Icon } from '../../controls/icon';
import './stars.css';

const STARS = [1, 2, 3];

/** "4 short of par". "Under par" would be praise to a golfer. */
export function gapInWords(gap: number): string {
  if (gap === 0) return 'Level with par';
  return gap > 0 ? `${gap} above par` : `${-gap} short of par`;
}

/** "+2", "−4" or "±0". */
export function signed(gap: number, digits = 0): string {
  const size = Math.abs(gap).toFixed(digits);
  return `${Number(size) === 0 ? '±' : gap > 0 ? '+' : '−'}${size}`;
}

/** Three stars, of which `count` are filled. `scores` puts the score that earns each one beneath it. */
export function Stars({ count, scores }: { count: number | null; scores?: readonly number[] | null }): VNode {
  const earned = count === null ? 'Stars to come' : `${counted(count, 'star')} of 3`;
  const label = scores ? `${earned}. They take ${scores.join(', ')} points` : earned;
  return (
    <span class="stars" role="img" aria-label={label} title={label}>
      {STARS.map((star) => (
        <span key={star} class={star <= (count ?? 0) ? 'is-earned' : undefined} style={{ '--star': star }}>
          <Icon name={star <= (count ?? 0) ? 'star' : 'star-empty'} />
          {scores !== undefined && <small>{scores?.[star - 1] ?? '·'}</small>}
        </span>
      ))}
    </span>
  );
}
