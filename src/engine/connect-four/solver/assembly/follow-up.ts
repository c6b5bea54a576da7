// Upper bounds without search, from what the opponent gets by always answering on top of the mover's disc.
import {
  beneath,
  BOARD,
  EVEN_ROWS,
  FIRST_COLUMN,
  firstOf,
  hasFour,
  landings,
  ODD_ROWS,
  STRIDE,
} from './bitboard';

/** Higher than any score. */
export const NO_CEILING = 22;

/**
 * With the first player to move, the second can claim every free cell of the even rows but those that are
 * playable now. These are even in number, so she answers one with another.
 */
function claimEvenCeiling(mine: u64, theirs: u64, theirThreats: u64): i32 {
  const taken = mine | theirs;
  const free = BOARD ^ taken;
  const claimed = free & EVEN_ROWS & ~landings(taken);
  const reachable = free & ~claimed & beneath(claimed & theirThreats);
  if (hasFour(mine | reachable)) return NO_CEILING;
  return hasFour(theirs | claimed) ? -1 : 0;
}

/**
 * With the second player to move, the first can do the same in six columns, and claim the odd rows of a
 * seventh where he has a threat on one. In the end she must play beneath it.
 */
function oddThreatCeiling(mine: u64, theirs: u64, theirThreats: u64): i32 {
  const taken = mine | theirs;
  const free = BOARD ^ taken;
  const unplayable = free & ~landings(taken);
  for (let threats = theirThreats & ODD_ROWS & unplayable; threats; threats &= threats - 1) {
    const column = FIRST_COLUMN << ((ctz(firstOf(threats)) / STRIDE) * STRIDE);
    const claimed = unplayable & (EVEN_ROWS ^ column);
    const reachable = free & ~claimed & beneath(claimed & theirThreats);
    if (!hasFour(mine | reachable)) return -1;
  }
  return NO_CEILING;
}

/** The most that the mover can score against an opponent who follows up. */
export function followUpCeiling(mine: u64, theirs: u64, theirThreats: u64, ply: i32): i32 {
  return ply & 1
    ? oddThreatCeiling(mine, theirs, theirThreats)
    : claimEvenCeiling(mine, theirs, theirThreats);
}
