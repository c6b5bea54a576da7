// Tells pieces that have just been played, which are animated, from those that were there already.
import { useRef } from 'preact/hooks';

/** Given how many pieces have been played, returns the index of the first that arrived while on screen. */
export function useFirstArrival(count: number): number {
  const first = useRef(count);
  first.current = Math.min(first.current, count);
  return first.current;
}
