// The Daily City: one classic deal for each calendar date.
import { seededRandom } from '../random';
import { SEED_COUNT } from './deal';

/** The seed for a date written as YYYY-MM-DD. Everyone's daily city depends on this never changing. */
export function dailySeed(date: string): number {
  return seededRandom(Number(date.replaceAll('-', '')))(SEED_COUNT);
}
