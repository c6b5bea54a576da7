// A button that shows its key, and is pressed by it.
import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './icon';
import './toolkit';

interface ButtonProps {
  /** As in `KeyboardEvent.key`. */
  readonly hotkey?: string;
  readonly icon?: IconName;
  /** A quiet button has no fill, for lists and toolbars. */
  readonly look?: 'primary' | 'secondary' | 'quiet';
  readonly class?: string;
  readonly title?: string;
  readonly isDisabled?: boolean;
  /** Takes focus when its screen opens. */
  readonly isHome?: boolean;
  readonly children: ComponentChildren;
  onPress(): void;
  onPointerDown?(): void;
}

const KEY_CAPS: Record<string, string> = { Escape: 'Esc', Delete: 'Del', ArrowLeft: '←', ArrowRight: '→' };

/** A key, drawn as a key cap. */
export function KeyCap({ name }: { name: string }): VNode {
  return <kbd class="key-cap">{KEY_CAPS[name] ?? name}</kbd>;
}

/** A toolkit button. */
export function Button({
  hotkey,
  icon,
  look = 'secondary',
  isDisabled,
  isHome,
  children,
  onPress,
  ...rest
}: ButtonProps): VNode {
  return (
    <vscode-button
      {...rest}
      appearance={look === 'primary' ? 'primary' : 'secondary'}
      data-look={look}
      data-key={hotkey?.toLowerCase()}
      data-home={isHome ? 'first' : undefined}
      disabled={isDisabled}
      onClick={() => isDisabled || onPress()}
    >
      <span class="button-face">
        {hotkey ? <KeyCap name={hotkey} /> : icon && <Icon name={icon} />} {children}
      </span>
    </vscode-button>
  );
}
