// Connect Four's players and ratings in words.
import type { ColumnRating } from '../../engine/connect-four/advice';
import type { ConnectFourOptions } from '../../engine/connect-four/options';
import type { Seat } from '../../engine/game';
import { counted } from '../../engine/words';
import { isFriend } from '../screens/setup-parts';

/** An estimate nearer to nothing than this is called even. */
const CLEAR_LEAN = 0.15;

/** "You" and "Computer", or "Player 1" and "Player 2". */
export function playerName({ opponent }: ConnectFourOptions, seat: Seat): string {
  return isFriend(opponent) ? `Player ${seat + 1}` : ['You', 'Computer'][seat];
}

/** A rating as two short lines for a column's head, and as a phrase. */
export function ratingWords(rating: ColumnRating): { head: string; foot: string; phrase: string } {
  if (rating.kind === 'estimate') {
    const head = rating.lean > CLEAR_LEAN ? 'Good' : rating.lean < -CLEAR_LEAN ? 'Poor' : 'Even';
    return { head, foot: 'est.', phrase: `looks ${head.toLowerCase()} (an estimate)` };
  }
  if (rating.verdict === 'draw') return { head: 'Draw', foot: '', phrase: 'draws' };
  const [head, verb] = rating.verdict === 'win' ? ['Win', 'wins'] : ['Loss', 'loses'];
  return { head, foot: `in ${rating.moves}`, phrase: `${verb} in ${counted(rating.moves, 'move')}` };
}
