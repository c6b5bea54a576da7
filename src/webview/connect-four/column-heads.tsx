// The buttons over the rack's columns, which also show how each column is rated.
import type { VNode } from 'preact';
import type { ColumnRating } from '../../engine/connect-four/advice';
import { sentences, t } from '../../engine/words';
import { KeyCap } from '../controls/button';
import { Icon } from '../controls/icon';
import { boldWidthOf } from '../controls/text-width';
import { ratingWords } from './wording';

interface ColumnHeadsProps {
  /** One for each column. */
  readonly ratings: readonly (ColumnRating | null)[];
  readonly best: number | null;
  readonly active: number | null;
  /** Left out where no disc can be dropped, which leaves the digits for other buttons. */
  onPress?(column: number): void;
}

/** "Win in 3", which a narrow column shortens to "W3". */
function Rating({ rating }: { rating: ColumnRating }): VNode {
  const { head, brief } = ratingWords(rating);
  const verdict = rating.kind === 'exact' ? rating.verdict : 'estimate';

  return (
    <span class={`rating is-${verdict}`} data-brief={brief} aria-hidden="true">
      <span>{head}</span>
    </span>
  );
}

/** The widths in ems of the widest rating, in full and in brief, so that the stylesheet can make all of them fit. */
function widthsOf(ratings: ColumnHeadsProps['ratings']): Record<string, number> {
  const words = ratings.flatMap((rating) => (rating ? ratingWords(rating) : []));
  if (words.length === 0) return {};
  return {
    '--head-ems': Math.max(...words.map(({ head }) => boldWidthOf(head))),
    '--brief-ems': Math.max(...words.map(({ brief }) => boldWidthOf(brief))),
  };
}

/** Its height is `--heads`, with or without ratings, so that the rack never moves. */
export function ColumnHeads({ ratings, best, active, onPress }: ColumnHeadsProps): VNode {
  return (
    <div class="column-heads" style={widthsOf(ratings)}>
      {ratings.map((rating, column) => {
        const look = `column-head ${column === active ? 'is-active' : ''} ${column === best ? 'is-best' : ''}`;
        const words = sentences(
          onPress ? t`Drop in column ${column + 1}.` : t`Column ${column + 1}.`,
          rating && ratingWords(rating).sentence,
          column === best && t`Best move.`,
        );
        const face = (
          <>
            {rating && <Rating rating={rating} />}
            <span class="column-key" aria-hidden="true">
              {onPress ? (
                <KeyCap name={String(column + 1)} />
              ) : (
                <span class="column-number">{column + 1}</span>
              )}
              {column === best && <Icon name="star" />}
            </span>
          </>
        );
        return onPress ? (
          <button
            key={column}
            type="button"
            tabIndex={-1}
            data-key={column + 1}
            class={look}
            title={words}
            onClick={() => onPress(column)}
          >
            <span class="visually-hidden">{words}</span>
            {face}
          </button>
        ) : (
          <span key={column} role="img" class={look} title={words} aria-label={words}>
            {face}
          </span>
        );
      })}
    </div>
  );
}
