// A ship of uncertain position, summed up so that the chance of running into it is quick to find.
//
// Two straight ships that overlap share one unbroken run, which has one more square than it has joints.
// So "shared squares minus shared joints" is 1 if they overlap and 0 if not, and being a sum, it can be
// averaged over all of a ship's positions beforehand.
import { SQUARES } from './chart';
import { JOINT_COUNT, type Span } from './spans';

/** The chance that the ship is on each square, and across each joint. */
export interface Shadow {
  readonly squares: number[];
  readonly joints: number[];
}

const NO_SQUARES = zeros(SQUARES.length);
const NO_JOINTS = zeros(JOINT_COUNT);

/** Copying an array that already holds fractions is several times quicker than making a typed array. */
function zeros(length: number): number[] {
  return Array.from({ length }, () => 0.5).fill(0);
}

/** A zero for each square. */
export const blankSquares = (): number[] => NO_SQUARES.slice();

/** The shadow of no ship. */
export const blankShadow = (): Shadow => ({ squares: blankSquares(), joints: NO_JOINTS.slice() });

/** Adds an amount to each of the listed entries. */
export function addAt(totals: number[], indices: readonly number[], amount: number): void {
  for (let at = 0; at < indices.length; at++) totals[indices[at]] += amount;
}

/** Adds one position of the ship to its shadow. */
export function cast(shadow: Shadow, span: Span, chance: number): void {
  addAt(shadow.squares, span.squares, chance);
  addAt(shadow.joints, span.joints, chance);
}

/** The shadow of a ship that is equally likely to be on any of the spans. */
export function evenShadow(spans: readonly Span[]): Shadow {
  const shadow = blankShadow();
  for (const span of spans) cast(shadow, span, 1 / spans.length);
  return shadow;
}

/** The chance that the ship overlaps a span. */
export function clashWithSpan(shadow: Shadow, { squares, joints }: Span): number {
  let chance = shadow.squares[squares[joints.length]];
  for (let part = 0; part < joints.length; part++)
    chance += shadow.squares[squares[part]] - shadow.joints[joints[part]];
  return chance;
}

/** The chance that two ships overlap, if each is placed with no regard for the other. */
export function clashWithShadow(one: Shadow, other: Shadow): number {
  return dot(one.squares, other.squares) - dot(one.joints, other.joints);
}

function dot(one: readonly number[], other: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += one[at] * other[at];
  return sum;
}
