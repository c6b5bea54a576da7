// Says what was wrong with a build, beside a better one, and what to learn from it.
import { formatSquare, neighbours } from '../../grid';
import { counted } from '../../words';
import { MOST_REWARDED } from '../buildings/factory';
import { roadLength, roomForRoad } from '../buildings/highway';
import { isSpoiled } from '../buildings/house';
import { canHoldCorners, CORNERS_NEEDED, cornersHeld } from '../buildings/monument';
import { groupOf, IDEAL_GROUP } from '../buildings/park';
import { isCorner, isEmpty, isShore, squaresWith, terrainAt } from '../city';
import { countOf, nameOfBuild, nounOf } from '../names';
import { pointsAt } from '../score';
import { parkRoom, roadReach, type MoveFacts } from './move-facts';

export interface Fault {
  /** What was wrong with the move. */
  readonly caption: string;
  /** Advice that every fault of its kind shares. */
  readonly lesson: string;
}

interface Check {
  readonly lesson: string;
  /** The rest of a sentence that starts "Your factory", if the move has this fault. */
  find(move: MoveFacts): string | undefined;
}

const KEEP_APART = 'Keep factories and houses apart: a house next to a factory scores only 1.';
const ONE_ROAD = 'Give highways one long row, and keep it clear: a road scores its length squared.';
const ONE_GROUP = 'Keep parks together, with room to grow: five in one group score 22.';
const THREE_CORNERS = 'Save corners for monuments: with three taken, every monument scores 4.';
/** Blocking a road that could not have grown to this length matters little. */
const ROAD_WORTH_KEEPING = 3;
/** A cost this far from the points lost at once needs explaining. */
const NOTABLE_LATER = 1;

/** Faults that the rules alone show, the plainest first. */
const CHECKS: readonly Check[] = [
  {
    lesson: KEEP_APART,
    find({ building, before, square }) {
      const { length } = neighbours(before, square).filter(
        (other) => before.cells[other] === 'HSE' && (pointsAt(before, other) ?? 0) > 1,
      );
      if (building !== 'FAC' || length === 0) return undefined;
      return `cut ${countOf(length, 'HSE')} to 1 point${length > 1 ? ' each' : ''}`;
    },
  },
  {
    lesson: KEEP_APART,
    find: ({ building, after, square }) =>
      building === 'HSE' && isSpoiled(after, square)
        ? 'was next to a factory, so it could only ever score 1'
        : undefined,
  },
  {
    lesson: ONE_ROAD,
    find({ building, before, after, square, supply }) {
      if (building === 'HWY') return undefined;
      for (const road of roomForRoad(before, square).filter((other) => before.cells[other] === 'HWY')) {
        const [was, now] = [before, after].map((city) => roadReach(city, road, supply('HWY')));
        if (was < ROAD_WORTH_KEEPING || now === was) continue;
        return `blocked the road at ${formatSquare(before, road)}, which could then reach only ${counted(now * now, 'point')}, not ${was * was}`;
      }
      return undefined;
    },
  },
  {
    lesson: ONE_GROUP,
    find({ building, before, after, supply }) {
      if (building === 'PRK' || supply('PRK') === 0) return undefined;
      const park = squaresWith(before, 'PRK').find(
        (other) => parkRoom(after, other) < Math.min(IDEAL_GROUP, parkRoom(before, other)),
      );
      if (park === undefined) return undefined;
      return `hemmed in the park at ${formatSquare(before, park)}, leaving room for a group of only ${parkRoom(after, park)}`;
    },
  },
  {
    lesson: THREE_CORNERS,
    find({ before, after, supply }) {
      const wasInReach = canHoldCorners(before) && cornersHeld(before) + supply('MON') >= CORNERS_NEEDED;
      return wasInReach && !canHoldCorners(after)
        ? 'took a corner, leaving too few for three monuments'
        : undefined;
    },
  },
  {
    lesson: 'Stop at four factories: any more add only 1 each.',
    find: ({ building, before }) =>
      building === 'FAC' && squaresWith(before, 'FAC').length >= MOST_REWARDED
        ? 'came after the first four, so it was worth only 1'
        : undefined,
  },
  {
    lesson: 'Build beaches on the shore, where they score 3, unless houses surround them.',
    find: ({ building, after, square }) =>
      building === 'BCH' && !isShore(after, square) ? 'was inland, so it scored 1, not 3' : undefined,
  },
  {
    lesson: ONE_ROAD,
    find({ building, before, after, square }) {
      if (building !== 'HWY') return undefined;
      const room = roomForRoad(after, square);
      if (room.length < ROAD_WORTH_KEEPING) return `had room for a road of only ${room.length}`;
      const unfinished = squaresWith(before, 'HWY').find(
        (other) => roadLength(before, other) < roomForRoad(before, other).length,
      );
      if (unfinished === undefined || room.some((other) => before.cells[other] === 'HWY')) return undefined;
      return `started a new road while the one at ${formatSquare(before, unfinished)} was unfinished`;
    },
  },
  {
    lesson: ONE_GROUP,
    find({ building, before, after, square }) {
      if (building !== 'PRK') return undefined;
      const size = groupOf(after, square).length;
      const isSurplus = neighbours(before, square).some(
        (other) => before.cells[other] === 'PRK' && groupOf(before, other).length >= IDEAL_GROUP,
      );
      if (isSurplus) return 'joined a group that already had five, past which a park is worth only 1';
      if (parkRoom(after, square) < IDEAL_GROUP - 1)
        return `had room for a group of only ${parkRoom(after, square)}`;
      return size === 1 && before.cells.includes('PRK')
        ? 'joined no other park, so it scored only 1'
        : undefined;
    },
  },
  {
    lesson: THREE_CORNERS,
    find: ({ building, after, square }) =>
      building === 'MON' && !isCorner(after, square) && cornersHeld(after) < CORNERS_NEEDED
        ? 'was not on a corner, so it scored 1 and did not count towards the three'
        : undefined,
  },
  {
    lesson: 'Give shops the middle of the city, where they can have four different neighbours.',
    find({ building, after, square }) {
      const { length } = neighbours(after, square).filter((other) => terrainAt(after, other) === 'land');
      return building === 'SHP' && length <= 2
        ? `had only ${counted(length, 'square')} of land beside it, so it could never score more than ${length}`
        : undefined;
    },
  },
  {
    lesson: KEEP_APART,
    find({ building, before, square, supply }) {
      const { length } = neighbours(before, square).filter(
        (other) => isEmpty(before, other) && !isSpoiled(before, other),
      );
      return building === 'FAC' && supply('HSE') > 0 && length > 1
        ? `spoiled ${length} empty squares for houses, which would score only 1 there`
        : undefined;
    },
  },
];

/** With no plain fault, the two moves are compared by what they add now. The better one's reason gives its plan. */
function compared(played: MoveFacts, best: MoveFacts, cost: number): Fault {
  const yours = `Your ${nounOf(played.building)}${played.building === best.building ? ' was the right building in the wrong place. It' : ''}`;
  const better = `a ${nameOfBuild(best.before, best)}`;
  if (played.gain > best.gain) {
    return {
      caption: `${yours} scored ${played.gain - best.gain} more at once, but less in the long run than ${better}.`,
      lesson:
        'Look past the biggest number on the board: a small gain that starts a plan is often worth more.',
    };
  }
  if (played.gain < best.gain) {
    const lessNow = best.gain - played.gain;
    const later =
      Math.abs(cost - lessNow) < NOTABLE_LATER
        ? ''
        : cost > lessNow
          ? ', and left less to gain later'
          : ', though it left more to gain later';
    return {
      caption: `${yours} scored ${lessNow} less than ${better}${later}.`,
      lesson: 'Check both offers on every open square before you build: there were points to be had at once.',
    };
  }
  return {
    caption: `${yours} scored the same at once, but less in the long run than ${better}.`,
    lesson: 'When two moves add the same, choose the one that leaves more for later buildings to gain.',
  };
}

/** The plainest fault of a move that the better move does not share. `cost` is in expected points. */
export function faultOf(played: MoveFacts, best: MoveFacts, cost: number): Fault {
  for (const { find, lesson } of CHECKS) {
    const found = find(played);
    if (found && !find(best)) return { caption: `Your ${nounOf(played.building)} ${found}.`, lesson };
  }
  return compared(played, best, cost);
}
