// The exact search: whether the side to move can reach a target score. Every result is a proven bound,
// a floor if it is at least the target and a ceiling if it is less.
import { CELLS, count, firstOf, isSeveral, landings, safeMoves, threatsOf } from './bitboard';
import { candidateAt, takeBest } from './candidates';
import { followUpCeiling } from './follow-up';
import { linesBegunBy, linesThrough } from './lines';
import { cellPriority, threatPriority } from './ordering';
import { ceilingOf, floorOf, hashOf, lookUp, storeBounds, stageOf } from './table';

/** Not a score: the search ran out of nodes. */
const UNFINISHED = 100;
const BELOW_ANY_SCORE = -22;

let nodes: i64 = 0;
let nodeLimit: i64 = 0;

/** The score of making four with the disc that is dropped at this ply. */
function winAt(ply: i32): i32 {
  return (CELLS + 1 - ply) >> 1;
}

/** The best floor that the table already holds for one of the candidates. */
function storedFloor(mine: u64, theirs: u64, ply: i32, length: i32, stage: i32): i32 {
  let floor = BELOW_ANY_SCORE;
  for (let index = 0; index < length; index++) {
    const candidate = candidateAt(ply, index);
    // Forced positions are never stored. Hash 0 is a certain miss that is already in the processor's cache.
    const hash = select<u64>(hashOf(theirs, mine | candidate.move, ply + 1), 0, isSeveral(candidate.replies));
    floor = max(floor, -ceilingOf(lookUp(hash, stage + 1)));
  }
  return floor;
}

function rateCandidates(
  mine: u64,
  taken: u64,
  theirThreats: u64,
  myLines: u64,
  theirLines: u64,
  ply: i32,
  length: i32,
): void {
  const myThreats = threatsOf(mine, taken);
  for (let index = 0; index < length; index++) {
    const candidate = candidateAt(ply, index);
    candidate.priority =
      threatPriority(taken | candidate.move, candidate.threats, theirThreats, ply) +
      cellPriority(candidate.move, myThreats, myLines, theirLines);
  }
}

/** The mover cannot win at once, and `moves` are the safe ones, of which there is at least one. */
function search(
  mine: u64,
  theirs: u64,
  theirThreats: u64,
  moves: u64,
  myLines: u64,
  theirLines: u64,
  ply: i32,
  target: i32,
): i32 {
  const firstNode = nodes++;
  if (firstNode >= nodeLimit) return UNFINISHED;

  // Playing a forced move is cheaper than looking it up, so the table holds only positions with a choice.
  const hasChoice = isSeveral(moves);
  const hash = hashOf(mine, theirs, ply);
  const stage = stageOf(ply, target);
  const entry = hasChoice ? lookUp(hash, stage) : 0;
  const fastest = winAt(ply + 2);
  const floor = max(floorOf(entry), -winAt(ply + 3));
  const ceiling = min(ceilingOf(entry), fastest);
  if (floor >= target) return floor;
  if (ceiling < target) return ceiling;

  // Before searching any move, see whether one of them settles the question by itself.
  const taken = mine | theirs;
  let length = 0;
  for (let rest = moves; rest; rest &= rest - 1) {
    const move = firstOf(rest);
    const threats = threatsOf(mine | move, taken | move);
    const replies = safeMoves(taken | move, threats);
    if (!replies) return fastest;
    if (target == fastest) continue;
    const guaranteed = -followUpCeiling(taken | move, mine | move, threats, ply + 1);
    if (guaranteed >= target) return guaranteed;
    const candidate = candidateAt(ply, length++);
    candidate.move = move;
    candidate.threats = threats;
    candidate.replies = replies;
  }

  let best = target == fastest ? fastest - 1 : storedFloor(mine, theirs, ply, length, stage);
  if (best < target && hasChoice) rateCandidates(mine, taken, theirThreats, myLines, theirLines, ply, length);
  for (let tried = 0; tried < length && best < target; tried++) {
    const next = hasChoice ? takeBest(ply, length) : candidateAt(ply, 0);
    const lines = myLines | linesThrough(next.move);
    const reply = search(
      theirs,
      mine | next.move,
      next.threats,
      next.replies,
      theirLines,
      lines,
      ply + 1,
      1 - target,
    );
    if (reply == UNFINISHED) return UNFINISHED;
    best = max(best, -reply);
  }

  if (hasChoice) {
    const isReached = best >= target;
    storeBounds(hash, stage, isReached ? best : floor, isReached ? ceiling : best, nodes - firstNode);
  }
  return best;
}

/** A bound on the score in a game that is not over, or UNFINISHED after `budget` nodes. */
export function probe(mine: u64, theirs: u64, target: i32, budget: f64): i32 {
  const taken = mine | theirs;
  const ply = count(taken);
  if (threatsOf(mine, taken) & landings(taken)) return winAt(ply);
  const theirThreats = threatsOf(theirs, taken);
  const moves = safeMoves(taken, theirThreats);
  if (!moves) return -winAt(ply + 1);
  if (ply >= CELLS - 2) return 0;
  // The budget may be Infinity.
  nodeLimit = nodes + <i64>min(budget, 1e18);
  return search(mine, theirs, theirThreats, moves, linesBegunBy(mine), linesBegunBy(theirs), ply, target);
}

/** How many positions all probes have visited. */
export function nodesSearched(): f64 {
  return <f64>nodes;
}
