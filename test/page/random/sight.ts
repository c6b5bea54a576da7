// What a player can see of the page at one moment. It reads only what is drawn, and knows nothing of the input's code.
import type { Channel } from '../harness/channel';

export interface Point {
  x: number;
  y: number;
}

/** A button, by its words and the key on its cap, or a square of the board, by its label. */
export interface Target {
  button?: string;
  key?: string;
  square?: string;
  isInQuestion: boolean;
  centre: Point;
}

export type Sight = ReturnType<typeof inPage>;

/** `pointer` is where the mouse is. */
export async function look(channel: Channel, pointer: Point): Promise<Sight> {
  // The compiler wraps each inner function in a call to `__name`, which the page does not have.
  const call = `(${inPage})(${JSON.stringify(pointer)})`;
  return JSON.parse(await channel.evaluate(`{ const __name = (each) => each; JSON.stringify(${call}) }`));
}

function inPage(pointer: Point) {
  const TARGETS = 'vscode-button, vscode-checkbox, button, [role=gridcell]';
  const one = (selector: string) => document.querySelector<HTMLElement>(selector);
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const squareOf = (cell?: Element | null) => cell?.ariaLabel.split(',')[0];

  function describe(element?: Element | null): Target | undefined {
    const target = element?.closest<HTMLElement>(TARGETS);
    if (!target) return undefined;
    const { x, y, width, height } = target.getBoundingClientRect();
    const place = {
      isInQuestion: Boolean(target.closest('dialog')),
      centre: { x: x + width / 2, y: y + height / 2 },
    };
    return target.role === 'gridcell'
      ? { ...place, square: squareOf(target) }
      : { ...place, button: target.textContent.trim(), key: target.dataset.key };
  }

  const question = one('dialog[open]');
  const modal = question ?? one('.sheet');
  const buttons = all('vscode-button, vscode-checkbox, button').filter(
    (each) => !modal || modal.contains(each),
  );
  const box = modal?.getBoundingClientRect();
  const ghostShip = one('.ghost-ship')?.getBoundingClientRect();
  const cells = all('.board-frame [role=gridcell]');
  const isUnderGhostShip = (cell: Element) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    const [across, down] = [x + width / 2 - ghostShip.x, y + height / 2 - ghostShip.y];
    return across > 0 && across < ghostShip.width && down > 0 && down < ghostShip.height;
  };
  const board = one('.board-frame [role=grid]')?.getBoundingClientRect();
  return {
    question: question?.querySelector('h2').textContent,
    /** Whether a question or a sheet is open. */
    isModal: Boolean(modal),
    pointsOutsideModal:
      box && (pointer.x < box.left || pointer.x > box.right || pointer.y < box.top || pointer.y > box.bottom),
    /** What has been typed of a square. */
    typed: document.querySelector<HTMLInputElement>('.square-field input')?.value ?? '',
    /** Those that are folded away too, as their keys still work. */
    buttons: buttons.map((each) => ({ ...describe(each), isVisible: each.checkVisibility() })),
    board: board && { x: board.x, y: board.y, width: board.width, height: board.height },
    focused: describe(document.activeElement),
    pointedAt: describe(document.elementFromPoint(pointer.x, pointer.y)),
    chosenOffer: /Build a (\w+)/.exec(one('.offer[aria-pressed=true]')?.textContent ?? '')?.[1],
    /** The square with a building's or a disc's ghost, or else the one that is aimed at. */
    preview: squareOf(
      one('.ghost, .ghost-disc')?.closest('[role=gridcell]') ?? one('.is-target [tabindex="0"]'),
    ),
    ghostShip: ghostShip ? cells.filter(isUnderGhostShip).map(squareOf) : [],
    labels: cells.map((cell) => cell.ariaLabel),
    shipsOnShow: all('.ships > :not(.is-sunk)').length,
  };
}
