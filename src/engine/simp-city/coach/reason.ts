// Says what plan a build serves, in facts that the scoring rules bear out.
import { neighbours } from '../../grid';
import { counted } from '../../words';
import type { Position } from '../advisor/position';
import { MOST_REWARDED } from '../buildings/factory';
import { roadLength, roomForRoad } from '../buildings/highway';
import { isSpoiled } from '../buildings/house';
import { canHoldCorners, CORNERS_NEEDED, cornersHeld } from '../buildings/monument';
import { groupOf, groupPoints } from '../buildings/park';
import { typesBeside } from '../buildings/shop';
import { BUILDING_CODES, emptySquares, isCorner, isShore, squaresWith, type BuildingCode } from '../city';
import { countOf, nameOfBuild, nounOf } from '../names';
import type { Build } from '../rules';
import { pointsAt } from '../score';
import { factsOf, parkReach, roadReach, type MoveFacts } from './move-facts';

const ORDINALS = ['first', 'second', 'third', 'fourth'];

/** What a build of each type works towards, as the rest of a sentence about it; nothing if it only fills a square. */
const PLANS: Readonly<Record<BuildingCode, (move: MoveFacts) => string | undefined>> = {
  BCH({ after, square, emptyBeside, supply }) {
    const houses = neighbours(after, square).filter(
      (other) => after.cells[other] === 'HSE' && !isSpoiled(after, other),
    ).length;
    const plots = supply('HSE') > 0 ? emptyBeside.filter((other) => !isSpoiled(after, other)).length : 0;
    const parts = [
      isShore(after, square) && 'scores 3 on the shore',
      houses > 0
        ? `gives 2 to ${houses > 1 ? 'each of ' : ''}${countOf(houses, 'HSE')}`
        : plots > 0 && `has ${counted(plots, 'square')} beside it where a house would get 2 from it`,
    ];
    return parts.filter(Boolean).join(' and ') || undefined;
  },
  FAC({ after, supply }) {
    const count = squaresWith(after, 'FAC').length;
    if (count > MOST_REWARDED) return undefined;
    const reach = Math.min(MOST_REWARDED, count + supply('FAC'));
    const start = `is the ${ORDINALS[count - 1]} factory`;
    if (reach > count) return `${start}, and ${reach} would score ${reach * reach} together`;
    return count > 1 ? `${start}, which brings them to ${count * count} points` : undefined;
  },
  HSE({ after, square, emptyBeside, supply }) {
    if (isSpoiled(after, square)) return undefined;
    const points = pointsAt(after, square) ?? 0;
    const wanted = (['BCH', 'HSE', 'SHP'] as const).find((code) => supply(code) > 0);
    const parts = [
      points > 0 && `gets ${points} from its neighbours`,
      wanted &&
        emptyBeside.length > 0 &&
        `has ${counted(emptyBeside.length, 'square')} beside it where a ${nounOf(wanted)} would give it ${wanted === 'BCH' ? 2 : 1}`,
    ];
    return parts.filter(Boolean).join(' and ') || undefined;
  },
  SHP({ after, square, emptyBeside, supply }) {
    const types = typesBeside(after, square);
    const newTypes = BUILDING_CODES.filter((code) => supply(code) > 0 && !types.includes(code));
    const reach = types.length + Math.min(emptyBeside.length, newTypes.length);
    if (reach > types.length) return `has room to be next to ${counted(reach, 'type')}, for a point each`;
    return types.length > 1 ? `is next to ${types.length} different types` : undefined;
  },
  HWY({ after, square, supply }) {
    const length = roadLength(after, square);
    const reach = roadReach(after, square, supply('HWY'));
    if (reach > length)
      return `${length === 1 ? 'starts' : 'extends'} a road that can reach ${reach * reach} points`;
    const verb = roomForRoad(after, square).length === length ? 'completes' : 'makes';
    return length > 1 ? `${verb} a road of ${length}, worth ${length * length} points` : undefined;
  },
  PRK({ after, square, supply }) {
    const size = groupOf(after, square).length;
    const reach = parkReach(after, square, supply('PRK'));
    if (reach > size)
      return `${size === 1 ? 'starts' : 'grows'} a group of parks that can reach ${groupPoints(reach)} points`;
    return size > 1 ? `makes a group of ${size} parks, worth ${groupPoints(size)} points` : undefined;
  },
  MON({ before, after, square, supply }) {
    const held = cornersHeld(after);
    if (cornersHeld(before) >= CORNERS_NEEDED) return 'scores 4, since three corners have monuments';
    if (!isCorner(after, square)) return undefined;
    const isInReach = canHoldCorners(after) && held + supply('MON') >= CORNERS_NEEDED;
    return isInReach
      ? `takes the ${ORDINALS[held - 1]} of three corners that make every monument score 4`
      : 'scores 2 on a corner';
  },
};

/** The plan that a build serves, as the rest of a sentence about it: "starts a road that can reach 16 points". */
export function planOf(move: MoveFacts): string {
  const isLast = emptySquares(move.after).length === 0;
  return (
    PLANS[move.building](move) ??
    (isLast ? 'fills the last square' : 'fills a square, leaving the rest for better draws')
  );
}

/** The plan that a build serves, and what it adds now. */
export function reasonFor(position: Position, build: Build): string {
  const move = factsOf(position, build);
  const plan = `A ${nameOfBuild(position.city, build)} ${planOf(move)}.`;
  if (move.gain === 0) return plan;
  return `${plan} It ${move.gain > 0 ? 'adds' : 'loses'} ${counted(Math.abs(move.gain), 'point')} now.`;
}
