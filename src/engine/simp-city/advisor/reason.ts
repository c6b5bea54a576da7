// Says what is good about a build, in facts that the scoring rules bear out.
import { formatSquare, neighbours } from '../../grid';
import { counted, listed } from '../../words';
import { buildingOf } from '../buildings';
import { openSquares, withBuilding, type City } from '../city';
import { nounOf } from '../names';
import type { Build } from '../rules';
import { previewsOf, type Preview } from '../preview';
import { rulesOf, type Position } from './position';

const MOST_SQUARES_NAMED = 2;
/** A smaller gain is too ordinary to point out. */
const NOTABLE_GAIN = 3;

function named(city: City, changes: Preview['changes']): string {
  if (changes.length > MOST_SQUARES_NAMED) return `${changes.length} other buildings`;
  return listed(changes.map(([square]) => formatSquare(city, square)));
}

function effectOf(gain: number): string {
  if (gain === 0) return 'adds no points yet';
  return gain > 0 ? `adds ${counted(gain, 'point')}` : `costs ${counted(-gain, 'point')} for now`;
}

/** What the build does to other buildings, as the end of a sentence. */
function sideEffectOf(city: City, { building }: Build, { gain, changes }: Preview): string {
  const losses = changes.filter(([, change]) => change < 0);
  const harmed = losses.filter(([other]) => city.cells[other] !== building);
  if (harmed.length > 0) return `, counting the harm to ${named(city, harmed)}`;
  // Points that only move within a type, as to a group's new first square, are not worth telling.
  if (changes.length === 0 || losses.length > 0) return '';
  const shared = changes.reduce((sum, [, change]) => sum + change, 0);
  return `, ${shared === gain ? '' : `${shared} of them `}by improving ${named(city, changes)}`;
}

/** The follow-up that this build does most to improve, among the types still in the pool. */
function prospect(position: Position, { building, square }: Build): string | undefined {
  const { city, pool } = position;
  const after = withBuilding(city, square, building);
  const beside = openSquares(after).filter((other) => neighbours(city, square).includes(other));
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
  return `A ${buildingOf(code).name} at ${formatSquare(city, next)} would then add ${gain} (${pool[code]} left to draw).`;
}

/** What a build adds now, the rule behind its points, and what it prepares. */
export function reasonFor(position: Position, build: Build): string {
  const { city } = position;
  const { building, square } = build;
  const [preview] = previewsOf(city, building, [square]);
  const rule = buildingOf(building).explain(withBuilding(city, square, building), square, nounOf);
  const subject = `A ${buildingOf(building).name} at ${formatSquare(city, square)}`;
  const now = `${subject} ${effectOf(preview.gain)}${sideEffectOf(city, build, preview)}.`;
  return [now, rule, prospect(position, build)].filter(Boolean).join(' ');
}
