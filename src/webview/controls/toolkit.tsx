// The only file that knows the Webview UI Toolkit. It is archived, so replacing it should touch little else.
import {
  provideVSCodeDesignSystem,
  vsCodeButton,
  vsCodeCheckbox,
  type Checkbox as CheckboxElement,
} from '@vscode/webview-ui-toolkit';
import type { ComponentChildren, HTMLAttributes, VNode } from 'preact';
import './controls.css';

provideVSCodeDesignSystem().register(vsCodeButton(), vsCodeCheckbox());

type ToolkitProps<Element extends EventTarget, Extra> = HTMLAttributes<Element> & Partial<Extra>;

declare module 'preact' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- JSX elements can be declared in no other way.
  namespace JSX {
    interface IntrinsicElements {
      'vscode-button': ToolkitProps<HTMLElement, { appearance: string; disabled: boolean }>;
      'vscode-checkbox': ToolkitProps<CheckboxElement, { checked: boolean }>;
    }
  }
}

/** The toolkit copies a control's first text into its aria-label, which then misses every change. */
const nameByContent = (control: HTMLElement | null): void => control?.removeAttribute('aria-label');

interface CheckboxProps {
  readonly isChecked: boolean;
  readonly hotkey?: string;
  readonly children: ComponentChildren;
  onChange(isChecked: boolean): void;
}

/** A checkbox that shows `isChecked`, whether or not a change is taken up. */
export function Checkbox({ isChecked, hotkey, children, onChange }: CheckboxProps): VNode {
  const change = ({ currentTarget }: Event): void => {
    const box = currentTarget as CheckboxElement;
    if (box.checked === isChecked) return;
    box.checked = isChecked;
    onChange(!isChecked);
  };
  return (
    <vscode-checkbox
      ref={nameByContent}
      onChange={change}
      checked={isChecked}
      data-key={hotkey?.toLowerCase()}
    >
      {children}
    </vscode-checkbox>
  );
}
