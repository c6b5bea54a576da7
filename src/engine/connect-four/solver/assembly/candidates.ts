// The moves waiting to be searched: a list for each ply, in fixed memory so that the search never allocates.
import { CELLS } from './bitboard';

/** A move, with what the search has already worked out about the position after it. */
@unmanaged
export class Candidate {
  move: u64;
  /** The mover's. */
  threats: u64;
  /** The opponent's safe moves. */
  replies: u64;
  /** Higher is tried sooner. */
  priority: i32;
}

const CANDIDATE_BYTES = 32;
const LIST_LENGTH = 8;
const LISTS = memory.data(CELLS * LIST_LENGTH * CANDIDATE_BYTES, 64);
const TRIED = -10000;

/** A place in a ply's list. */
export function candidateAt(ply: i32, index: i32): Candidate {
  return changetype<Candidate>(LISTS + <usize>((ply * LIST_LENGTH + index) * CANDIDATE_BYTES));
}

/** The untried candidate with the highest priority. The first is usually enough, so the list is never sorted. */
export function takeBest(ply: i32, length: i32): Candidate {
  // With the index in the low bits, a plain maximum finds it without a branch to mispredict.
  let best = TRIED * LIST_LENGTH;
  for (let index = 0; index < length; index++) {
    best = max(best, candidateAt(ply, index).priority * LIST_LENGTH + index);
  }
  const candidate = candidateAt(ply, best & (LIST_LENGTH - 1));
  candidate.priority = TRIED;
  return candidate;
}
