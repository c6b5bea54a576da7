// The kinds of pane. Each is a class on the root element, such as "pane-narrow", so no style has a size query.
import { useLayoutEffect, useState } from 'preact/hooks';

const BESIDE = '(min-aspect-ratio: 11 / 10)';

const QUERIES = {
  /** The panel goes beside the board, or else under it. */
  beside: BESIDE,
  stacked: `not all and ${BESIDE}`,
  /** A side bar. */
  narrow: '(max-width: 419px)',
  small: '(max-width: 519px)',
  /** A page has one column. */
  compact: '(max-width: 699px)',
  /** A list fits beside two large cities. */
  wide: '(min-width: 860px)',
  low: '(max-height: 499px)',
  /** There is room for the board, the choices and the message line, and no more. */
  cramped: '(max-height: 379px), (max-aspect-ratio: 11 / 10) and (max-height: 459px)',
  /** The panel has room for a table. */
  tall: `${BESIDE} and (min-height: 620px), (max-width: 419px) and (min-height: 680px)`,
  /** Beside the board, the panel is too small to hold the message line as well. */
  squat: `${BESIDE} and (max-aspect-ratio: 3 / 2) and (max-width: 759px)`,
  /** The panel has room for a row for each of a city's buildings. */
  ample: [
    '(min-height: 580px)',
    `${BESIDE} and (min-height: 500px)`,
    `${BESIDE} and (max-aspect-ratio: 3 / 2) and (min-height: 400px)`,
    '(min-width: 900px) and (min-height: 420px)',
  ].join(),
  /** There is room for a bar of buttons too. */
  spacious: `(min-height: 640px), ${BESIDE} and (min-height: 600px), (min-width: 900px) and (min-height: 480px)`,
  /** The classic game's whole menu fits. */
  roomy: `${BESIDE} and (min-width: 860px) and (min-height: 660px)`,
};

export type Pane = keyof typeof QUERIES;

const lists = new Map(Object.entries(QUERIES).map(([pane, query]) => [pane, matchMedia(query)]));

/** Keeps the classes true. */
export function watchPane(): void {
  for (const [pane, list] of lists) {
    const update = (): void => void document.documentElement.classList.toggle(`pane-${pane}`, list.matches);
    list.addEventListener('change', update);
    update();
  }
}

/** Whether the pane is of this kind. */
export function usePane(pane: Pane): boolean {
  const list = lists.get(pane) as MediaQueryList;
  // Asking the list itself would make the browser lay the page out.
  const [matches, setMatches] = useState(() => list.matches);
  useLayoutEffect(() => {
    const update = (): void => setMatches(list.matches);
    list.addEventListener('change', update);
    return () => list.removeEventListener('change', update);
  }, []);
  return matches;
}
