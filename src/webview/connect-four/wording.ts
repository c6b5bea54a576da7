// Connect Four's ratings and squares in words.
import type { ColumnRating } from '../../engine/connect-four/advice';
import { columnOf, rowOf, type Size, type Square } from '../../engine/grid';
import { plural, t } from '../../engine/words';

/** An estimate nearer to nothing than this is called even. */
const CLEAR_LEAN = 0.15;

/** A rating for a column's head, in full and for a narrow column, and as a sentence. */
export function ratingWords(rating: ColumnRating): { head: string; brief: string; sentence: string } {
  if (rating.kind === 'estimate') {
    const good = t({ message: 'Good', comment: 'An estimate' });
    const brief = rating.lean > CLEAR_LEAN ? good : rating.lean < -CLEAR_LEAN ? t`Poor` : t`Even`;
    return { head: t`${brief} est.`, brief, sentence: t`Estimate: ${brief}.` };
  }
  const { verdict, moves } = rating;
  if (verdict === 'draw') return { head: t`Draw`, brief: t`Draw`, sentence: t`With perfect play it draws.` };
  return verdict === 'win'
    ? {
        head: t`Win in ${moves}`,
        brief: t`W${moves}`,
        sentence: plural(
          moves,
          t`With perfect play it wins in ${moves} move.`,
          t`With perfect play it wins in ${moves} moves.`,
        ),
      }
    : {
        head: t`Loss in ${moves}`,
        brief: t`L${moves}`,
        sentence: plural(
          moves,
          t`With perfect play it loses in ${moves} move.`,
          t`With perfect play it loses in ${moves} moves.`,
        ),
      };
}

/** "Column 4, row 1", with rows counted from the bottom. */
export function placeInWords(size: Size, square: Square): string {
  return t`Column ${columnOf(size, square) + 1}, row ${size.height - rowOf(size, square)}`;
}
