// Upper bounds without search, from the cells that the opponent gets by always playing on top of the mover
// (the strategy known as follow-up, or claimeven).
import {
  beneath,
  BOARD,
  count,
  EVEN_ROWS,
  FIRST_COLUMN,
  hasFour,
  landings,
  ODD_ROWS,
  STRIDE,
} from './bitboard';

/** Higher than any score. */
const NO_CEILING = 22;

/** The most that the mover can score if the opponent gets the claimed cells and the mover all the rest. */
function ceilingGiven(claimed: u64, theirs: u64, theirThreats: u64): i32 {
  const fatal = claimed & theirThreats;
  if (hasFour(beneath(fatal) & ~(theirs | claimed))) return NO_CEILING;
  // The mover loses once the safe cells are full. Every two cells still empty then lower the score by one.
  if (fatal) return -(count(BOARD & ~beneath(fatal >> 1)) >> 1);
  return hasFour(theirs | claimed) ? -1 : 0;
}

/** The most that the mover can score against an opponent who follows up. */
export function followUpCeiling(taken: u64, theirs: u64, theirThreats: u64, ply: i32): i32 {
  const covered = BOARD & ~taken & ~landings(taken);
  // The second player gets every even-row cell by playing on top of the first. Playable cells that are
  // already on an even row come in pairs, so when the first player takes one, the second takes another.
  if ((ply & 1) == 0) return ceilingGiven(covered & EVEN_ROWS, theirs, theirThreats);

  // The first player can do the same only by claiming the odd rows of a column that will never fill up.
  let ceiling = NO_CEILING;
  for (let threats = theirThreats & covered & ODD_ROWS; threats; threats &= threats - 1) {
    const column = FIRST_COLUMN << (ctz(threats) - (ctz(threats) % STRIDE));
    ceiling = min(ceiling, ceilingGiven(covered & (EVEN_ROWS ^ column), theirs, theirThreats));
  }
  return ceiling;
}
