// Stars, and a score's distance from par in words.
import type { VNode } from 'preact';
import { counted } from '../../../engine/words';
import type { Rating } from '../../../extension/protocol';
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

/** Three stars, of which `count` are filled, and a crown for beating par. */
export function Stars({ count, hasCrown }: { count: number | null; hasCrown?: boolean }): VNode {
  const earned = count === null ? 'Stars to come' : `${counted(count, 'star')} of 3`;
  const label = hasCrown ? '3 stars and the crown' : earned;
  return (
    <span class="stars" role="img" aria-label={label} title={label}>
      {STARS.map((star) => (
        <span key={star} class={star <= (count ?? 0) ? 'is-earned' : undefined} style={{ '--star': star }}>
          <Icon name={star <= (count ?? 0) ? 'star' : 'star-empty'} />
        </span>
      ))}
      {hasCrown && (
        <span class="is-earned is-crown" style={{ '--star': 4.5 }}>
          <Icon name="crown" />
        </span>
      )}
    </span>
  );
}

/** A rating's stars, once there is one. */
export const RatedStars = ({ rating }: { rating: Rating | null }): VNode | null =>
  rating && <Stars count={rating.stars} hasCrown={rating.hasCrown} />;
