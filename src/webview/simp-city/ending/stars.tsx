// Stars and the crown.
import type { VNode } from 'preact';
import { plural, t } from '../../../engine/words';
import type { Rating } from '../../../extension/protocol';
import { Icon } from '../../controls/icon';
import './stars.css';

const STARS = [1, 2, 3];

/** "2 stars of 3". */
export function starsInWords(count: number, hasCrown = false): string {
  return hasCrown ? t`3 stars and the crown` : plural(count, t`${count} star of 3`, t`${count} stars of 3`);
}

/** Three stars, of which `count` are filled, and a crown for beating par. */
export function Stars({ count, hasCrown }: { count: number | null; hasCrown?: boolean }): VNode {
  const label = count === null ? t`Stars to come` : starsInWords(count, hasCrown);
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
