// What a game screen has besides its board and choices: sheets that open over it, and the one behind "More".
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../engine/words';
import { Button, HiddenKey } from '../controls/button';
import { focusHome } from '../shell/focus';
import { usePane } from '../shell/layout';
import './overflow-menu.css';

const MORE = 'more';

export interface OverflowMenu {
  /** Whether the game menu is folded behind "More". */
  readonly isFolded: boolean;
  /** The name of the sheet that is open. */
  readonly sheet: string | null;
  open(sheet: string | null): void;
}

/** The state of the sheets. A roomy pane folds nothing, unless it is told to. */
export function useOverflowMenu(isAlwaysFolded = false): OverflowMenu {
  const isFolded = !usePane('roomy') || isAlwaysFolded;
  const [sheet, open] = useState<string | null>(null);
  return { isFolded, sheet: sheet === MORE && !isFolded ? null : sheet, open };
}

/** Opens the folded menu, or closes whichever sheet is open. */
export function MoreButton({
  overflow: { isFolded, sheet, open },
}: {
  overflow: OverflowMenu;
}): VNode | null {
  if (!isFolded && !sheet) return null;
  const toggle = (): void => {
    open(sheet ? null : MORE);
    focusHome();
  };
  return (
    <Button
      hotkey={sheet ? 'Escape' : 'M'}
      icon={sheet ? 'close' : 'more'}
      look="quiet"
      class="more-button"
      title={sheet ? t`Close` : t`More`}
      onPress={toggle}
    >
      <span class="visually-hidden">{sheet ? t`Close` : t`More`}</span>
    </Button>
  );
}

interface SheetProps {
  readonly overflow: OverflowMenu;
  readonly name: string;
  /** What a screen reader says as it opens. */
  readonly label: string;
  /** While it is closed, it has a place in the page. */
  readonly isInPlace?: boolean;
  readonly children: ComponentChildren;
}

/** It is modal, and takes the focus as it opens. It closes when the focus goes elsewhere, as most of its buttons send it. */
export function Sheet({ overflow, name, label, isInPlace, children }: SheetProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const isOpen = overflow.sheet === name;
  useLayoutEffect(() => {
    if (!isOpen) return;
    const isOutside = ({ target }: Event): boolean => !(target as Element).closest('.sheet, .more-button');
    const close = (event: Event): void => void (isOutside(event) && overflow.open(null));
    // Not its first button, which Enter would press. Tab and the arrows go there.
    if (!element.current?.contains(document.activeElement) && document.hasFocus()) element.current?.focus();
    document.addEventListener('focusin', close);
    document.documentElement.classList.add('has-sheet');
    return () => {
      document.removeEventListener('focusin', close);
      document.documentElement.classList.remove('has-sheet');
    };
  }, [isOpen]);
  return (
    <div
      ref={element}
      class={isOpen ? 'extras sheet' : 'extras'}
      hidden={!isOpen && !isInPlace}
      role="group"
      aria-label={label}
      tabIndex={isOpen ? -1 : undefined}
      data-list
      data-modal={isOpen || undefined}
    >
      {children}
      {isOpen && <HiddenKey hotkey="Escape" onPress={() => (overflow.open(null), focusHome())} />}
    </div>
  );
}

/** The game menu. Its buttons stay in the page while it is folded, so that their keys go on working. */
export function Extras({ overflow, children }: Pick<SheetProps, 'overflow' | 'children'>): VNode {
  return (
    <Sheet overflow={overflow} name={MORE} label={t`More`} isInPlace={!overflow.isFolded}>
      {children}
    </Sheet>
  );
}
