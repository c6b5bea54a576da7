// A quick guess at a position's worth: a search of fixed depth that ends in rules of thumb.
import {
  beneath,
  CELLS,
  count,
  FIRST_COLUMN,
  firstOf,
  landings,
  ownRows,
  safeMoves,
  STRIDE,
  threatsOf,
} from './bitboard';
import { linesThrough } from './lines';

/** A forced win is worth this, less the ply at which it comes. */
const WON = 1000;
const THREAT_WORTH = 8;
const OWN_ROW_THREAT_WORTH = 24;
const CENTRE_FIRST = memory.data<u8>([3, 2, 4, 1, 5, 0, 6]);

function threatWorth(threats: u64, otherThreats: u64, ply: i32): i32 {
  const reachable = threats & beneath(otherThreats & ownRows(ply + 1) & ~threats);
  return THREAT_WORTH * count(threats) + OWN_ROW_THREAT_WORTH * count(reachable & ownRows(ply));
}

function placeWorth(discs: u64): i32 {
  let worth = 0;
  for (let rest = discs; rest; rest &= rest - 1) worth += count(linesThrough(firstOf(rest)));
  return worth;
}

function lookAhead(mine: u64, theirs: u64, depth: i32, alpha: i32, beta: i32): i32 {
  const taken = mine | theirs;
  const ply = count(taken);
  if (ply == CELLS) return 0;
  const myThreats = threatsOf(mine, taken);
  if (myThreats & landings(taken)) return WON - ply;
  const theirThreats = threatsOf(theirs, taken);
  if (depth == 0) {
    const threats = threatWorth(myThreats, theirThreats, ply) - threatWorth(theirThreats, myThreats, ply + 1);
    return threats + placeWorth(mine) - placeWorth(theirs);
  }

  const moves = safeMoves(taken, theirThreats);
  if (!moves) return ply + 1 - WON;
  for (let index: usize = 0; index < 7; index++) {
    const column: u64 = load<u8>(CENTRE_FIRST + index);
    const move = moves & (FIRST_COLUMN << (STRIDE * column));
    if (move) alpha = max(alpha, -lookAhead(theirs, mine | move, depth - 1, -beta, -alpha));
    if (alpha >= beta) break;
  }
  return alpha;
}

/** The position's worth to the side to move, `depth` plies ahead: near ±1000 if forced, else mostly within ±100. */
export function estimate(mine: u64, theirs: u64, depth: i32): i32 {
  return lookAhead(mine, theirs, depth, -WON, WON);
}
