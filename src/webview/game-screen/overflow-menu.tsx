// What a game screen has besides its board and choices. A large pane shows it; a small one folds it behind "More".
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../controls/button';
import { focusHome } from '../shell/focus';

/** As in board-page.css. */
const LARGE_PANE = matchMedia('(min-width: 860px) and (min-height: 660px) and (min-aspect-ratio: 11 / 10)');

export interface OverflowMenu {
  /** Whether the pane is too small to show everything. */
  readonly isNeeded: boolean;
  /** Whether what is folded is lying open over the board. */
  readonly isOpen: boolean;
  setOpen(isOpen: boolean): void;
}

/** The state of the overflow menu. */
export function useOverflowMenu(): OverflowMenu {
  const [isNeeded, setNeeded] = useState(!LARGE_PANE.matches);
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    const update = (): void => setNeeded(!LARGE_PANE.matches);
    LARGE_PANE.addEventListener('change', update);
    return () => LARGE_PANE.removeEventListener('change', update);
  }, []);
  return { isNeeded, isOpen: isNeeded && isOpen, setOpen };
}

/** Opens and closes the overflow menu, in a pane that needs one. */
export function MoreButton({ overflow }: { overflow: OverflowMenu }): VNode | null {
  if (!overflow.isNeeded) return null;
  const toggle = (): void => {
    overflow.setOpen(!overflow.isOpen);
    focusHome();
  };
  return (
    <Button
      hotkey={overflow.isOpen ? 'Escape' : 'M'}
      icon={overflow.isOpen ? 'close' : 'more'}
      look="quiet"
      class="more-button"
      title={overflow.isOpen ? 'Close' : 'More: hint, save, rules and menu'}
      onPress={toggle}
    >
      <span class="visually-hidden">{overflow.isOpen ? 'Close' : 'More'}</span>
    </Button>
  );
}

/** Its buttons stay in the page while it is folded, so that their keys go on working. */
export function Extras({
  overflow,
  children,
}: {
  overflow: OverflowMenu;
  children: ComponentChildren;
}): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!overflow.isOpen) return;
    const isOutside = ({ target }: Event): boolean => !(target as Element).closest('.extras, .more-button');
    const close = (event: Event): void => void (isOutside(event) && overflow.setOpen(false));
    // Not its first button, which would take Enter and the arrows from the board. Tab goes there.
    if (!element.current?.contains(document.activeElement) && document.hasFocus()) element.current?.focus();
    for (const type of ['focusin', 'pointerdown']) document.addEventListener(type, close);
    return () => {
      for (const type of ['focusin', 'pointerdown']) document.removeEventListener(type, close);
    };
  }, [overflow.isOpen]);
  return (
    <div
      ref={element}
      class={overflow.isOpen ? 'extras is-open' : 'extras'}
      hidden={overflow.isNeeded && !overflow.isOpen}
      role="group"
      aria-label="More"
      tabIndex={overflow.isOpen ? -1 : undefined}
      data-list
    >
      {children}
    </div>
  );
}
