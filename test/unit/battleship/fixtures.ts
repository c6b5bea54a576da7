// Fleets, games and charts that Battleship's tests share.
import { blankChart, marked, type Chart, type ShotState } from '../../../src/engine/battleship/aim/chart';
import { battleship } from '../../../src/engine/battleship/game';
import {
  placementsFor,
  randomLayout,
  shipSquares,
  squaresAround,
  squaresOf,
} from '../../../src/engine/battleship/layout';
import {
  ruleSetOf,
  SEAS,
  type BattleshipOptions,
  type FleetId,
} from '../../../src/engine/battleship/options';
import type { BattleshipState } from '../../../src/engine/battleship/rules';
import { formatSquare, parseSquare, type Square } from '../../../src/engine/grid';
import { seededRandom } from '../../../src/engine/random';
import { replay } from '../../../src/engine/replay';
import { unwrap } from '../../../src/engine/result';

/** For suites that play many games, which a busy machine can stretch past mocha's two seconds. */
export const PATIENCE_MS = 20_000;

export const SEA = SEAS.standard;
export const FRIENDS: BattleshipOptions = { opponent: 'friend', fleet: 'standard' };

/** Standard fleets. In the first two, every ship touches the next. */
export const IN_ROWS = 'A1:across,A2:across,A3:across,A4:across,A5:across';
export const IN_COLUMNS = 'J1:down,I1:down,H1:down,G1:down,F1:across';
/** Like IN_COLUMNS in its carrier and submarine only. */
export const SCATTERED = 'J1:down,B8:across,E3:down,H9:down,F1:across';

export const square = (name: string): Square => unwrap(parseSquare(SEA, name));
export const nameOf = (target: Square): string => formatSquare(SEA, target);

/** A game between friends after these moves. */
export const after = (...moves: string[]): BattleshipState =>
  unwrap(replay(battleship, FRIENDS, null, moves));

/** The moves of a battle in which seat 0 fires at these squares and seat 1 misses in between. */
export function battleMoves(shots: string, enemyLayout = IN_COLUMNS): string[] {
  const firing = (shots.match(/\S+/g) ?? []).flatMap((name, turn) => [
    `fire ${name}`,
    `fire ${nameOf(99 - turn)}`,
  ]);
  return [`arrange ${IN_ROWS}`, 'ready', `arrange ${enemyLayout}`, 'ready', ...firing.slice(0, -1)];
}

/** Seat 0 sinks the whole of IN_COLUMNS. */
export const WON_GAME = battleMoves('J1 J2 J3 J4 J5 I1 I2 I3 I4 H1 H2 H3 G1 G2 F1');

/** The squares of each ship of a random fleet. */
export const randomShips = (fleet: FleetId, seed: number): Square[][] =>
  shipSquares(ruleSetOf({ fleet }), randomLayout(ruleSetOf({ fleet }), seededRandom(seed)));

const MARKS: Readonly<Record<string, ShotState>> = { '.': 'unfired', o: 'miss', X: 'hit', '#': 'sunk' };

/** A chart from a picture of its top left corner, in the symbols above. The rest has the mark `elsewhere`. */
export function drawnChart(sizes: number[], rows: string[], elsewhere: ShotState): Chart {
  const blank = blankChart(SEA, sizes, false);
  const symbolAt = (at: Square): string => rows[Math.floor(at / SEA.width)]?.[at % SEA.width];
  return { ...blank, marks: blank.marks.map((_, at) => MARKS[symbolAt(at)] ?? elsewhere) };
}

/** The share of all legal fleets with a counted ship on each unfired square, or undefined if there are none. */
export function bruteForce(
  chart: Chart,
  isCounted: (ship: Square[]) => boolean = () => true,
): number[] | undefined {
  const { sea, marks, afloat, noTouching } = chart;
  const hits = marked(chart, 'hit');
  const choices = afloat.map((size) =>
    placementsFor(sea, size)
      .map((placement) => squaresOf(sea, placement, size))
      .filter((ship) => ship.every((at) => marks[at] === 'unfired' || marks[at] === 'hit'))
      .filter((ship) => !ship.every((at) => marks[at] === 'hit'))
      .map((ship) => ({ ship, taken: noTouching ? [...ship, ...squaresAround(sea, ship)] : ship })),
  );
  const counts = marks.map(() => 0);
  let fleets = 0;
  const place = (ships: Square[][], blocked: Square[]): void => {
    if (ships.length < choices.length) {
      for (const { ship, taken } of choices[ships.length])
        if (!ship.some((at) => blocked.includes(at))) place([...ships, ship], [...blocked, ...taken]);
    } else if (hits.every((hit) => ships.some((ship) => ship.includes(hit)))) {
      fleets++;
      for (const ship of ships.filter(isCounted)) for (const at of ship) if (!hits.includes(at)) counts[at]++;
    }
  };
  place([], []);
  return fleets > 0 ? counts.map((count) => count / fleets) : undefined;
}
