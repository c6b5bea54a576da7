// A button that shows its key, and is pressed by it.
import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './icon';
import './toolkit';

interface ButtonProps {
  /** As in `KeyboardEvent.key`. */
  readonly hotkey?: string;
  /** For a key that goes without saying, such as a field's Enter. */
  readonly hasNoCap?: boolean;
  readonly icon?: IconName;
  /** A quiet button has no fill, for lists and toolbars. */
  readonly look?: 'primary' | 'secondary' | 'quiet';
  readonly class?: string;
  readonly title?: string;
  readonly 'aria-expanded'?: boolean;
  readonly isDisabled?: boolean;
  /** Takes focus when its screen opens. */
  readonly isHome?: boolean;
  readonly children: ComponentChildren;
  onPress(): void;
  onPointerDown?(): void;
}

const KEY_CAPS: Record<string, string> = { Escape: 'Esc', Delete: 'Del', ArrowLeft: '←', ArrowRight: '→' };

/** A key's name as the input module gives it. */
const keyName = (hotkey: string): string => (hotkey.length === 1 ? hotkey.toLowerCase() : hotkey);

/** A key, drawn as a key cap. The styles hide a character's cap whenever its key would not work. */
export function KeyCap({ name }: { name: string }): VNode {
  return (
    <kbd class="key-cap" data-character={name.length === 1 ? name : undefined}>
      {KEY_CAPS[name] ?? name}
    </kbd>
  );
}

/** A key with no button on show, for a shortcut to something that a button leads to in two steps. */
export function HiddenKey({ hotkey, onPress }: Pick<ButtonProps, 'onPress'> & { hotkey: string }): VNode {
  return <button hidden data-key={keyName(hotkey)} onClick={onPress} />;
}

/** A toolkit button. */
export function Button({
  hotkey,
  hasNoCap,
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
      data-key={hotkey && keyName(hotkey)}
      data-home={isHome ? 'first' : undefined}
      disabled={isDisabled}
      onClick={() => isDisabled || onPress()}
    >
      <span class="button-face">
        {hotkey && !hasNoCap && <KeyCap name={hotkey} />}
        {icon && <Icon name={icon} />} {children}
      </span>
    </vscode-button>
  );
}
