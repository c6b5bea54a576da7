// What a table has besides its board and choices. A large pane shows it; a small one folds it behind "More".
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../controls/button';
import { focusHome } from '../shell/focus';

/** As in board-page.css. */
const LARGE_PANE = matchMedia('(min-width: 860px) and (min-height: 660px) and (min-aspect-ratio: 11 / 10)');

export interface Fold {
  /** Whether the pane is too small to show everything. */
  readonly isNeeded: boolean;
  /** Whether what is folded is lying open over the table. */
  readonly isOpen: boolean;
  setOpen(isOpen: boolean): void;
}

/** The state of a table's fold. */
export function useFold(): Fold {
  const [isNeeded, setNeeded] = useState(!LARGE_PANE.matches);
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    const update = (): void => setNeeded(!LARGE_PANE.matches);
    LARGE_PANE.addEventListener('change', update);
    return () => LARGE_PANE.removeEventListener('change', update);
  }, []);
  return { isNeeded, isOpen: isNeeded && isOpen, setOpen };
}

/** Opens and closes the fold, in a pane that needs one. */
export function MoreButton({ fold }: { fold: Fold }): VNode | null {
  if (!fold.isNeeded) return null;
  const toggle = (): void => {
    fold.setOpen(!fold.isOpen);
    focusHome();
  };
  return (
    <Button
      hotkey={fold.isOpen ? 'Escape' : 'M'}
      icon={fold.isOpen ? 'close' : 'more'}
      look="quiet"
      class="more-button"
      title={fold.isOpen ? 'Close' : 'More: hint, save, rules and menu'}
      onPress={toggle}
    >
      <span class="unseen">{fold.isOpen ? 'Close' : 'More'}</span>
    </Button>
  );
}

/** Its buttons stay in the page while it is folded, so that their keys go on working. */
export function Extras({ fold, children }: { fold: Fold; children: ComponentChildren }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!fold.isOpen) return;
    const isOutside = ({ target }: Event): boolean => !(target as Element).closest('.extras, .more-button');
    const close = (event: Event): void => void (isOutside(event) && fold.setOpen(false));
    if (!element.current?.contains(document.activeElement) && document.hasFocus())
      element.current?.querySelector<HTMLElement>('vscode-button:not([disabled])')?.focus();
    for (const type of ['focusin', 'pointerdown']) document.addEventListener(type, close);
    return () => {
      for (const type of ['focusin', 'pointerdown']) document.removeEventListener(type, close);
    };
  }, [fold.isOpen]);
  return (
    <div
      ref={element}
      class={fold.isOpen ? 'extras is-open' : 'extras'}
      hidden={fold.isNeeded && !fold.isOpen}
      data-list
    >
      {children}
    </div>
  );
}
