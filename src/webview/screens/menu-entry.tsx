// One line of the main menu.
import type { ComponentChildren, VNode } from 'preact';
import type { Intent } from '../../extension/protocol';
import { Button } from '../controls/button';
import { send } from '../shell/host';

/** A button that sends an intent. */
export function MenuEntry({
  hotkey,
  intent,
  isHome,
  children,
}: {
  hotkey: string;
  intent: Intent;
  isHome?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <Button hotkey={hotkey} look="quiet" isHome={isHome} onPress={() => send(intent)}>
      {children}
    </Button>
  );
}
