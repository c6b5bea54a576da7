// The exact search: whether the side to move can reach a target score.
import { CELLS, count, firstOf, landings, safeMoves, threatsOf } from './bitboard';
import { followUpCeiling } from './follow-up';
import { promiseOf } from './ordering';
import { ceilingOf, floorOf, hashOf, lookUp, remember } from './table';

/** Not a score: the search ran out of nodes. */
const UNFINISHED = 100;

/** A move that is waiting to be searched. Each ply has room for a list of them. */
@unmanaged
class Candidate {
  move: u64;
  threats: u64;
  hash: u64;
  promise: i32;
}

const CANDIDATE_BYTES: usize = 32;
const CANDIDATES = memory.data(CELLS * 8 * <i32>CANDIDATE_BYTES, 64);

let nodes: i64 = 0;
let nodeLimit: i64 = 0;

function candidateAt(ply: i32, index: i32): Candidate {
  return changetype<Candidate>(CANDIDATES + <usize>(ply * 8 + index) * CANDIDATE_BYTES);
}

/** Takes the most promising candidate left, and marks it as tried. */
function takeBest(ply: i32, length: i32): Candidate {
  let best = -1;
  for (let index = 0; index < length; index++) best = max(best, candidateAt(ply, index).promise);
  const candidate = candidateAt(ply, best & 7);
  candidate.promise = -1;
  return candidate;
}

function search(mine: u64, theirs: u64, theirThreats: u64, hash: u64, ply: i32, target: i32): i32 {
  const firstNode = nodes++;
  if (firstNode >= nodeLimit) return UNFINISHED;
  const taken = mine | theirs;
  const entry = lookUp(hash, ply);
  const floor = max(floorOf(entry), -((CELLS - 2 - ply) >> 1));
  if (floor >= target) return floor;
  const ceiling = ceilingOf(entry);
  if (ceiling < target) return ceiling;

  let best = -CELLS;
  let length = 0;
  const fastest = (CELLS - 1 - ply) >> 1;
  for (let moves = safeMoves(taken, theirThreats); moves; moves &= moves - 1) {
    const move = firstOf(moves);
    const threats = threatsOf(mine | move, taken | move);
    if (!safeMoves(taken | move, threats)) return fastest;
    if (fastest - 1 < target && fastest > 0) {
      best = fastest - 1;
      continue;
    }
    const assured = -min(followUpCeiling(theirs, mine | move, threats, ply + 1), (CELLS - 2 - ply) >> 1);
    if (assured >= target) return assured;
    const candidate = candidateAt(ply, length);
    candidate.move = move;
    candidate.threats = threats;
    candidate.hash = hashOf(theirs, mine | move, ply + 1);
    candidate.promise = (promiseOf(move, taken | move, threats, theirThreats, ply) << 3) | length;
    length++;
  }
  for (let index = 0; index < length; index++) {
    best = max(best, select(-ceilingOf(lookUp(candidateAt(ply, index).hash, ply + 1)), -CELLS, true));
  }
  for (let tried = 0; tried < length && best < target; tried++) {
    const next = takeBest(ply, length);
    const reply = search(theirs, mine | next.move, next.threats, next.hash, ply + 1, 1 - target);
    if (reply == UNFINISHED) return UNFINISHED;
    best = max(best, -reply);
  }
  remember(hash, ply, best >= target ? best : floor, best >= target ? ceiling : best, nodes - firstNode);
  return best;
}

/** A bound on the score of a position with no win in one: a floor if it is at least `target`, else a ceiling. */
export function probe(mine: u64, theirs: u64, target: i32, budget: f64): i32 {
  const taken = mine | theirs;
  const ply = count(taken);
  if (threatsOf(mine, taken) & landings(taken)) return (CELLS + 1 - ply) >> 1;
  const theirThreats = threatsOf(theirs, taken);
  if (!safeMoves(taken, theirThreats)) return -((CELLS - ply) >> 1);
  if (ply >= CELLS - 2) return 0;
  nodeLimit = nodes + <i64>min(budget, 1e18);
  return search(mine, theirs, theirThreats, hashOf(mine, theirs, ply), ply, target);
}

/** How many positions every probe so far has visited. */
export function nodesSearched(): f64 {
  return <f64>nodes;
}
