// A quick guess at a position's value: a search of fixed depth that ends in rules of thumb.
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
const THREAT_VALUE = 8;
const OWN_ROW_THREAT_VALUE = 24;
const CENTRE_FIRST = memory.data<u8>([3, 2, 4, 1, 5, 0, 6]);

function threatValue(threats: u64, otherThreats: u64, ply: i32): i32 {
  const reachable = threats & beneath(otherThreats & ownRows(ply + 1) & ~threats);
  return THREAT_VALUE * count(threats) + OWN_ROW_THREAT_VALUE * count(reachable & ownRows(ply));
}

function placementValue(discs: u64): i32 {
  let value = 0;
  for (let rest = discs; rest; rest &= rest - 1) value += count(linesThrough(firstOf(rest)));
  return value;
}

function lookAhead(mine: u64, theirs: u64, depth: i32, alpha: i32, beta: i32): i32 {
  const taken = mine | theirs;
  const ply = count(taken);
  if (ply == CELLS) return 0;
  const myThreats = threatsOf(mine, taken);
  if (myThreats & landings(taken)) return WON - ply;
  const theirThreats = threatsOf(theirs, taken);
  if (depth == 0) {
    const threats = threatValue(myThreats, theirThreats, ply) - threatValue(theirThreats, myThreats, ply + 1);
    return threats + placementValue(mine) - placementValue(theirs);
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

/** The position's value to the side to move, `depth` plies ahead: near ±1000 if forced, else mostly within ±100. */
export function estimate(mine: u64, theirs: u64, depth: i32): i32 {
  return lookAhead(mine, theirs, depth, -WON, WON);
}
