// Says what is good about a build, in facts that the scoring rules bear out.
import { makeSquare, neighbours, type Square } from '../../grid';
import { counted, listed } from '../../words';
import { buildingOf } from '../buildings';
import { openSquares, withBuilding, type City } from '../city';
import type { Build } from '../rules';
import { previewsOf, type Preview } from '../view';
import { rulesOf, type Position } from './position';

const MOST_SQUARES_NAMED = 2;
/** A smaller gain is too ordinary to point out. */
const NOTABLE_GAIN = 3;

function pointsNow(city: City, { building, square }: Build, { gain, changes }: Preview): string {
  const subject = `A ${buildingOf(building).name} at ${makeSquare(city, square)}`;
  if (gain < 0) return `${subject} costs ${counted(-gain, 'point')} for now.`;
  if (gain === 0) return `${subject} adds no points yet.`;

  const adds = `${subject} adds ${counted(gain, 'point')}`;
  const shared = changes.reduce((sum, [, change]) => sum + change, 0);
  // Points that merely move, as a group's do to its new first square, are not worth telling.
  if (shared === 0 || shared > gain || changes.some(([, change]) => change < 0)) return `${adds}.`;
  const names = changes.map(([other]) => makeSquare(city, other));
  const others = names.length > MOST_SQUARES_NAMED ? `${names.length} other buildings` : listed(names);
  return shared === gain
    ? `${adds}, by improving ${others}.`
    : `${adds}, ${shared} of them by improving ${others}.`;
}

/** The follow-up that this build does most to improve, among the types still in the pool. */
function prospect(position: Position, { building, square }: Build): string | undefined {
  const { city, pool } = position;
  const after = withBuilding(city, square, building);
  const beside = openSquares(after).filter((other: Square) => neighbours(city, square).includes(other));
  const followUps = rulesOf(position)
    .buildings.filter((code) => pool[code] > 0)
    .flatMap((code) => {
      const without = previewsOf(city, code, beside);
      return previewsOf(after, code, beside).map((next, at) => ({
        ...next,
        code,
        rise: next.gain - without[at].gain,
      }));
    })
    .filter(({ gain, rise }) => rise > 0 && gain >= NOTABLE_GAIN)
    .sort((one, other) => other.rise - one.rise || other.gain - one.gain);
  if (followUps.length === 0) return undefined;
  const { code, gain, square: next } = followUps[0];
  return `A ${buildingOf(code).name} at ${makeSquare(city, next)} would then add ${gain} (${pool[code]} left to draw).`;
}

/** What a build adds now, the rule behind its points, and what it prepares. */
export function reasonFor(position: Position, build: Build): string {
  const { city } = position;
  const { building, square } = build;
  const [preview] = previewsOf(city, building, [square]);
  const rule = buildingOf(building).explain(withBuilding(city, square, building), square);
  return [pointsNow(city, build, preview), rule, prospect(position, build)].filter(Boolean).join(' ');
}
