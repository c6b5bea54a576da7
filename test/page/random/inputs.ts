// What a careless player does next: mostly things that make sense, with slips, double presses and any pause between.
import { pick, type Random } from '../../../src/engine/random';
import type { Point, Sight } from './sight';

/** A key, a click where the mouse is (the first or second of a double click), or a move of the mouse. */
export type Input = { key: string } | { click: 1 | 2 } | { pointAt: Point };

/** On both sides of a frame, a double press and a hand-over's wait. */
export const PAUSES_MS = [0, 0, 0, 10, 40, 120, 300, 450, 550, 750, 900, 2000, 2000];

const keys = (...names: string[]): Input[] => names.map((key) => ({ key }));

/** A few inputs that belong together. They are chosen from what is on show, which may change under them. */
export function nextInputs(sight: Sight, random: Random): Input[] {
  const one = <T>(items: Iterable<T>) => pick([...items], random);
  const square = () => [one('abcd'), one('1234')];
  const confirm = () => one(['Enter', 'Enter', 'Space']);
  const arrow = () => one(['ArrowLeft', 'ArrowRight', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'ArrowDown']);
  const { x, y, width, height } = sight.board;
  const onBoard = () => ({
    pointAt: { x: x + (width * random(100)) / 100, y: y + (height * random(100)) / 100 },
  });
  const visible = sight.buttons.filter(({ isVisible }) => isVisible);
  const onButton = () => (visible.length > 0 ? { pointAt: one(visible).centre } : onBoard());
  const buttonKey = () => one(sight.buttons.flatMap(({ key }) => key ?? []));
  const phrases: [number, () => Input[]][] = [
    [
      sight.buttons.some(({ button }) => button.includes('show my fleet')) ? 25 : 0,
      () =>
        one([
          keys(confirm()),
          keys(confirm(), confirm()),
          keys('Enter', ...square(), 'Enter'),
          [onButton(), { click: 1 as const }],
        ]),
    ],
    [
      sight.isModal ? 25 : 0,
      () => one([keys('y'), keys('y'), keys('Enter'), [one([onButton, onBoard])(), { click: 1 as const }]]),
    ],
    [4, () => keys(...square(), 'Enter')],
    [2, () => keys(one('12'), ...square(), 'Enter')],
    [1, () => keys(...square().reverse(), 'Enter')],
    [1, () => keys(one('12'), one('12'), one('sa7'), 'Backspace', ...square(), 'Enter')],
    [3, () => keys(arrow(), confirm())],
    [2, () => keys(confirm())],
    [2, () => keys(confirm(), confirm())],
    [2, () => keys(buttonKey())],
    [5, () => keys(one('ttt55688'), ...one([[], ['Enter'], [one('abs')], ['1', ...square(), 'Enter']]))],
    [2, () => keys(one([...'34abjkmry', 'Backspace', 'Delete', 'Escape', 'Home', 'Tab', 'Shift+Tab']))],
    [3, () => keys(`ControlOrMeta+${one('ssz')}`, ...one([[], ['Enter']]))],
    [3, () => [onBoard(), ...one([keys(confirm()), keys(arrow(), confirm())])]],
    [7, () => [onBoard(), { click: 1 }, ...one([[], keys('Enter'), [{ click: 2 as const }]])]],
    [3, () => [onButton(), { click: 1 }, ...one([[], [{ click: 1 as const }], [{ click: 2 as const }]])]],
  ];
  return one(phrases.flatMap(([weight, phrase]) => Array<typeof phrase>(weight).fill(phrase)))();
}
