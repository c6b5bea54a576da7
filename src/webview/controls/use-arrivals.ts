// Tells pieces that have just been played, which are animated, from those that were there already.
import { useEffect, useRef, useState } from 'preact/hooks';

/** No effect lasts longer than this. */
const LONGEST_EFFECT_MS = 3200;

/** Given how many pieces have been played, returns the index of the first that arrived while on screen. */
export function useFirstArrival(count: number): number {
  const first = useRef(count);
  first.current = Math.min(first.current, count);
  return first.current;
}

/** A board's state on either side of a move. */
export interface Arrival<State> {
  readonly count: number;
  readonly before: State;
  readonly after: State;
}

/**
 * The move that last raised `count` while on screen, until its effects are over or it is undone.
 * It is reported once the move has been painted, so that effects add nothing to the wait for it.
 */
export function useArrival<State>(count: number, state: State): Arrival<State> | null {
  const [arrival, setArrival] = useState<Arrival<State> | null>(null);
  const seen = useRef({ count, state });
  useEffect(() => {
    const previous = seen.current;
    seen.current = { count, state };
    if (count !== previous.count)
      setArrival(count > previous.count ? { count, before: previous.state, after: state } : null);
  }, [count, state]);
  useEffect(() => {
    if (!arrival) return undefined;
    const timer = setTimeout(() => setArrival(null), LONGEST_EFFECT_MS);
    return () => clearTimeout(timer);
  }, [arrival]);
  return arrival;
}

/** The value as of the last paint, for a part of the page that can follow a move by a frame. */
export function useAfterPaint<T>(value: T): T {
  const [painted, setPainted] = useState(value);
  useEffect(() => setPainted(value), [value]);
  return painted;
}
