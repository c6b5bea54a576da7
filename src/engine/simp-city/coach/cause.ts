// Why one build is better than another, as something that can be seen on the board. It knows no rule.
import type { Square } from '../../grid';
import { sum } from '../../lists';
import type { Comparison } from '../advisor/comparison';
import type { Position } from '../advisor/position';
import { scoringIn } from '../buildings';
import { emptySquares, squaresWith, withBuilding, type BuildingCode, type City } from '../city';
import type { Build } from '../rules';
import { pointsAt } from '../score';
import { gainOf, roomOf, squaresAround } from './room';

export type CauseKind =
  /** The worse build leaves less room to a building that stands. */
  | 'limits'
  /** It has less room itself than the better build. */
  | 'cramped'
  /** It takes the square where another type has most room. */
  | 'blocks'
  /** It takes or spoils a square where another building would add much. */
  | 'wastes'
  /** The better build makes such a square. */
  | 'prepares'
  /** The better build adds more at once. */
  | 'adds';

export interface Cause {
  readonly kind: CauseKind;
  /** The building that it is about, which stands or could be built. */
  readonly subject: Build;
  /** Its room or its gain, after the better build and after the worse. */
  readonly high: number;
  readonly low: number;
  /** The squares to shade. */
  readonly squares: readonly Square[];
}

/** Two builds on one turn, and the cities that they leave. */
interface Choice {
  readonly city: City;
  readonly better: Build;
  readonly worse: Build;
  readonly afterBetter: City;
  readonly afterWorse: City;
  /** The types that are still in the pool. */
  readonly toCome: readonly BuildingCode[];
}

/** A type matters only if the better build gains this many points by it, and this many times their error. */
const NOTABLE_POINTS = 0.3;
const NOTABLE_ERRORS = 2;
/** Room is seldom all used, so it counts only if a quarter of it is lost. */
const MOST_ROOM_LEFT = 0.75;
/** A square that adds less is no prize, and this many of a type's best squares are compared. */
const LEAST_PRIZE = 3;
const PRIZES = 3;
/** A cause's stake must be this share of the lead, and it must show this many points unless that is more than the lead. */
const LEAST_SHARE = 0.4;
const LEAST_POINTS = 2;
/** Harm to a building that stands is the easiest to see, so it counts this many times. */
const HARM_WEIGHT = 2;

const ROOM_KINDS: readonly CauseKind[] = ['limits', 'cramped', 'blocks'];

/** Where points pass between buildings by their order, one building's room means nothing. */
const hasRoom = (city: City, code: BuildingCode): boolean => !scoringIn(city, code).usesOrder;

const isGroup = (city: City, code: BuildingCode): boolean => scoringIn(city, code).joining === 'group';

/** The standing buildings of a type whose room the worse build cuts. */
function limits({ city, worse, afterBetter, afterWorse, toCome }: Choice, building: BuildingCode): Cause[] {
  return squaresWith(city, building).flatMap((square): Cause | [] => {
    const subject = { building, square };
    const squares = squaresAround(city, subject);
    // A group is told once, by the square that has its points.
    if (!squares.includes(worse.square) || pointsAt(city, square) === null) return [];
    const [high, low] = [afterBetter, afterWorse].map((after) => roomOf(after, subject, toCome));
    return { kind: 'limits', subject, high, low, squares };
  });
}

/** The room of the two builds themselves. */
function cramped({ city, better, worse, toCome }: Choice, building: BuildingCode): Cause[] {
  // A group's points do not compare with one building's.
  const areAlike = !isGroup(city, better.building) && !isGroup(city, worse.building);
  const isComparable = worse.building === building || (areAlike && hasRoom(city, worse.building));
  if (better.building !== building || !isComparable) return [];
  const [high, low] = [better, worse].map((build) => roomOf(city, build, toCome));
  if (gainOf(city, better) - gainOf(city, worse) >= high - low) return [];
  return [{ kind: 'cramped', subject: better, high, low, squares: squaresAround(city, better) }];
}

/** The room for a type on the worse build's square, against the most that is left for it. */
function blocks({ worse, afterBetter, afterWorse, toCome }: Choice, building: BuildingCode): Cause[] {
  const subject = { building, square: worse.square };
  if (building === worse.building || !toCome.includes(building) || afterBetter.cells[worse.square]) return [];
  // A group's room is all the land that it can reach, and belongs to no one square.
  if (isGroup(afterWorse, building)) return [];
  const rooms = emptySquares(afterWorse).map((square) => roomOf(afterWorse, { building, square }, toCome));
  const [high, low] = [roomOf(afterBetter, subject, toCome), Math.max(...rooms)];
  return [{ kind: 'blocks', subject, high, low, squares: squaresAround(afterBetter, subject) }];
}

/** The best squares for the next building of a type, after each build. */
function prizes({ city, worse, afterBetter, afterWorse, toCome }: Choice, building: BuildingCode): Cause[] {
  if (!toCome.includes(building)) return [];
  const gainAt = (on: City, square: Square): number =>
    on.cells[square] ? 0 : gainOf(on, { building, square });
  const [ours, theirs] = [afterBetter, afterWorse].map((after) =>
    emptySquares(after)
      .map((square) => ({ square, gain: gainAt(after, square) }))
      .sort((one, other) => other.gain - one.gain)
      .slice(0, PRIZES),
  );
  return ours.flatMap(({ gain: high }, rank): Cause | [] => {
    const low = theirs[rank].gain;
    const lost = ours.find((each) => each.gain === high && gainAt(afterWorse, each.square) < high);
    if (high < LEAST_PRIZE || low >= high || !lost) return [];
    const subject = { building, square: lost.square };
    const kind = gainAt(city, lost.square) >= high ? 'wastes' : 'prepares';
    // A second good square is no reason to prefer a build, though the loss of one is.
    if (kind === 'prepares' && rank > 0) return [];
    // A building that takes its own type's best square wastes nothing.
    if (kind === 'wastes' && building === worse.building && lost.square === worse.square) return [];
    return { kind, subject, high, low, squares: squaresAround(afterBetter, subject) };
  });
}

/** How much of the lead a cause accounts for, or 0 if it shows too little to be told. */
function weightOf(city: City, { kind, subject, high, low }: Cause, stake: number, lead: number): number {
  const isRoom = ROOM_KINDS.includes(kind);
  if (isRoom && (!hasRoom(city, subject.building) || low > MOST_ROOM_LEFT * high)) return 0;
  const { joining } = scoringIn(city, subject.building);
  // Every square of a road scores its length.
  const points = isRoom && (joining === 'row' || joining === 'column') ? high * high - low * low : high - low;
  if (points < Math.min(LEAST_POINTS, lead)) return 0;
  return Math.min(points, stake, lead) * (kind === 'limits' ? HARM_WEIGHT : 1);
}

/** What the better build gains by a type in the end. Its own points count less those of the build that it replaces. */
function stakeIn({ better, worse }: Choice, { byBuilding }: Comparison, building: BuildingCode): number {
  const own = byBuilding.find(({ code }) => code === building);
  if (!own || own.mean < Math.max(NOTABLE_POINTS, NOTABLE_ERRORS * own.error)) return 0;
  const replaced = byBuilding.filter(({ code }) => building === better.building && code === worse.building);
  return own.mean + sum(replaced.map(({ mean }) => Math.min(0, mean)));
}

/**
 * Of the visible differences between two builds, the one that accounts for most of the better one's lead, if any
 * does. Each counts for no more than the playouts gained by its type, so a difference that does not matter is not told.
 */
export function findCause(
  { city, pool }: Position,
  better: Build,
  worse: Build,
  comparison: Comparison,
): Cause | undefined {
  const [afterBetter, afterWorse] = [better, worse].map(({ square, building }) =>
    withBuilding(city, square, building),
  );
  const codes = comparison.byBuilding.map(({ code }) => code);
  const toCome = emptySquares(afterBetter).length > 0 ? codes.filter((code) => pool[code] > 0) : [];
  const choice = { city, better, worse, afterBetter, afterWorse, toCome };
  const lead = comparison.lead.mean;

  const [high, low] = [better, worse].map((build) => gainOf(city, build));
  const adds: Cause = { kind: 'adds', subject: better, high, low, squares: squaresAround(city, better) };
  const candidates = [
    { stake: high - low, find: (): Cause[] => [adds] },
    ...codes.map((code) => ({
      stake: stakeIn(choice, comparison, code),
      find: (): Cause[] => [limits, cramped, prizes, blocks].flatMap((finder) => finder(choice, code)),
    })),
  ];
  return candidates
    .filter(({ stake }) => stake > 0 && stake >= LEAST_SHARE * lead)
    .flatMap(({ stake, find }) =>
      find().map((cause) => ({ cause, weight: weightOf(city, cause, stake, lead) })),
    )
    .filter(({ weight }) => weight > 0)
    .sort((one, other) => other.weight - one.weight)
    .at(0)?.cause;
}
