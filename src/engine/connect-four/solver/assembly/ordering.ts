// Guesses which moves are best, since a search that tries those first visits far fewer positions.
// The weights are tuned to the number of positions visited. They change the speed, never the result.
import { count, landings, ownRows } from './bitboard';
import { linesThrough } from './lines';

const THREAT = 42;
const THREAT_ON_OWN_ROW = 16;
const THREAT_TO_WIN_NEXT = 36;
const THREAT_ONE_AWAY = 16;
const THREAT_ON_THREAT = 40;
const THREAT_GIVEN_UP = -80;

const ANY_LINE = 1;
const LINE_BEGUN = 5;
const LINE_EXTENDED = 10;
const LINE_BLOCKED = 6;
const LINE_OPENED_ABOVE = -2;

/** What the mover's threats are worth, given those and the cells taken after the move. */
export function threatPriority(taken: u64, myThreats: u64, theirThreats: u64, ply: i32): i32 {
  const playable = landings(taken);
  // The game ends before anyone can play right above a threat of the opponent's.
  const useful = myThreats & ~(theirThreats << 1);
  return (
    THREAT * count(useful) +
    THREAT_ON_OWN_ROW * count(useful & ownRows(ply) & ~playable) +
    THREAT_TO_WIN_NEXT * count(useful & playable) +
    THREAT_ONE_AWAY * count(useful & (playable << 1)) +
    THREAT_ON_THREAT * count(useful & (useful >> 1))
  );
}

/** What a move's cell is worth, given the mover's threats and the lines that each side has begun before it. */
export function cellPriority(move: u64, myThreats: u64, myLines: u64, theirLines: u64): i32 {
  const lines = linesThrough(move);
  const above = move << 1;
  return (
    ANY_LINE * count(lines) +
    LINE_BEGUN * count(lines & ~myLines & ~theirLines) +
    LINE_EXTENDED * count(lines & myLines & ~theirLines) +
    LINE_BLOCKED * count(lines & theirLines & ~myLines) +
    LINE_OPENED_ABOVE * count(linesThrough(above) & ~(myLines & theirLines)) +
    THREAT_GIVEN_UP * count(above & myThreats)
  );
}
