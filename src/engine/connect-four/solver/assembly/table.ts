// The transposition table: the bounds proven for positions, kept by how much work they took.
import { mirrored } from './bitboard';

const KEY_BITS: u64 = 49;
/** Odd, so that no two keys get the same hash. */
const HASH_MULTIPLIER: u64 = 0x13c6ef372fe95;
/** Past this ply a search seldom reaches both a position and its mirror image, so keys are not mirrored. */
const LAST_MIRRORED_PLY = 12;

// Positions close to where the search stops are many and cheap, so they get a table of their own that
// fits the processor's cache.
const FIRST_LATE_STAGE = 28;
const LATE_INDEX_BITS: u64 = 15;

// A bucket is two entries: the costliest so far and the newest. An entry's bytes are, from the lowest,
// floor, ceiling, work and five of the hash. The bucket's index holds the rest of the hash, so hits are exact.
const BUCKET_BYTES: usize = 16;
const CHECK_SHIFT: u64 = 24;
/** Stored bounds are distances from the extremes, so that zero means that nothing is known. */
const EXTREME = 22;

const LATE_TABLE: usize = (__heap_base + 63) & ~63;
const EARLY_TABLE: usize = LATE_TABLE + (BUCKET_BYTES << (<usize>LATE_INDEX_BITS));

let earlyShift: u64 = KEY_BITS;

/** Makes room for 2 to the power of `indexBits` buckets. Call it once, before the first search. */
export function allocateTable(indexBits: i32): bool {
  earlyShift = KEY_BITS - <u64>indexBits;
  const end = EARLY_TABLE + (BUCKET_BYTES << (<usize>indexBits));
  return memory.grow(<i32>(end >> 16) + 1 - memory.size()) >= 0;
}

/** A number that only a position and its mirror image share. It is never 0. */
export function hashOf(mine: u64, theirs: u64, ply: i32): u64 {
  let key = (mine | theirs) + mine;
  if (ply <= LAST_MIRRORED_PLY) key = min(key, mirrored(key));
  return ((key + 1) * HASH_MULTIPLIER) & (((<u64>1) << KEY_BITS) - 1);
}

/** The ply, plus the plies that the target cuts off: a search for a quick win stops early. */
export function stageOf(ply: i32, target: i32): i32 {
  return ply + 2 * max(target - 1, -target);
}

function bucketOf(hash: u64, stage: i32): usize {
  return stage < FIRST_LATE_STAGE
    ? EARLY_TABLE + <usize>(hash >> earlyShift) * BUCKET_BYTES
    : LATE_TABLE + <usize>(hash >> (KEY_BITS - LATE_INDEX_BITS)) * BUCKET_BYTES;
}

function holds(entry: u64, hash: u64): bool {
  return (entry ^ (hash << CHECK_SHIFT)) >> CHECK_SHIFT == 0;
}

function workOf(entry: u64): u32 {
  return <u8>(entry >> 16);
}

/** The position's entry, to be read with `floorOf` and `ceilingOf`. */
export function lookUp(hash: u64, stage: i32): u32 {
  const bucket = bucketOf(hash, stage);
  const costliest = load<u64>(bucket);
  const newest = load<u64>(bucket, 8);
  // No branches, so the processor can wait for several look-ups at once.
  return select(<u32>costliest, select(<u32>newest, 0, holds(newest, hash)), holds(costliest, hash));
}

/** The least that the position can score. */
export function floorOf(entry: u32): i32 {
  return <i32>(entry & 0xff) - EXTREME;
}

/** The most that the position can score. */
export function ceilingOf(entry: u32): i32 {
  return EXTREME - <i32>((entry >> 8) & 0xff);
}

/** Keeps the bounds that a search of so many nodes has proven. */
export function storeBounds(hash: u64, stage: i32, floor: i32, ceiling: i32, nodes: i64): void {
  const bucket = bucketOf(hash, stage);
  const costliest = load<u64>(bucket);
  const isUpdate = holds(costliest, hash);
  const work = max(<u32>(64 - clz(nodes)), isUpdate ? workOf(costliest) : 0);
  const bounds = ((EXTREME - ceiling) << 8) | (floor + EXTREME);
  const entry = (hash << CHECK_SHIFT) | (work << 16) | bounds;
  if (work < workOf(costliest)) {
    store<u64>(bucket, entry, 8);
    return;
  }
  if (!isUpdate) store<u64>(bucket, costliest, 8);
  store<u64>(bucket, entry);
}
