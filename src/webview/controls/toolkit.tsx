// The only file that knows the Webview UI Toolkit. It is archived, so replacing it should touch little else.
import {
  provideVSCodeDesignSystem,
  vsCodeButton,
  vsCodeCheckbox,
  vsCodeRadio,
  vsCodeRadioGroup,
  type Checkbox as CheckboxElement,
} from '@vscode/webview-ui-toolkit';
import type { ComponentChildren, HTMLAttributes, VNode } from 'preact';
import './controls.css';

provideVSCodeDesignSystem().register(vsCodeButton(), vsCodeCheckbox(), vsCodeRadio(), vsCodeRadioGroup());

type ToolkitProps<Element extends EventTarget, Extra> = HTMLAttributes<Element> & Partial<Extra>;
type Chosen = HTMLElement & { value: string };

declare module 'preact' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- JSX elements can be declared in no other way.
  namespace JSX {
    interface IntrinsicElements {
      'vscode-button': ToolkitProps<HTMLElement, { appearance: string; disabled: boolean }>;
      'vscode-checkbox': ToolkitProps<CheckboxElement, { checked: boolean }>;
      'vscode-radio': ToolkitProps<HTMLElement, { value: string; checked: boolean }>;
      'vscode-radio-group': ToolkitProps<Chosen, { value: string; orientation: string }>;
    }
  }
}

/** The toolkit copies a control's first text into its aria-label, which then misses every change. */
const nameByContent = (control: HTMLElement | null): void => control?.removeAttribute('aria-label');

interface ChoiceProps<T extends string | number> {
  readonly label: string;
  readonly value: T;
  readonly options: readonly { readonly value: T; readonly label: ComponentChildren }[];
  onChange(value: T): void;
}

/** The toolkit also reports changes that the page made itself, which are passed over. */
function changeHandler<T extends string | number>({
  value,
  options,
  onChange,
}: ChoiceProps<T>): (event: Event) => void {
  return (event) => {
    const chosen = options.find((option) => String(option.value) === (event.currentTarget as Chosen).value);
    if (chosen && chosen.value !== value) onChange(chosen.value);
  };
}

/** A labelled list that drops down. It is the browser's own, which finds an option by its first character. */
export function Dropdown<T extends string | number>(props: ChoiceProps<T>): VNode {
  return (
    <div class="labelled">
      <span aria-hidden="true">{props.label}</span>
      <select aria-label={props.label} value={String(props.value)} onChange={changeHandler(props)}>
        {props.options.map(({ value, label }) => (
          <option key={value} value={String(value)}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A labelled group of radio buttons. */
export function Radios<T extends string | number>(
  props: ChoiceProps<T> & { readonly isVertical?: boolean },
): VNode {
  return (
    <vscode-radio-group
      aria-label={props.label}
      value={String(props.value)}
      orientation={props.isVertical ? 'vertical' : 'horizontal'}
      onChange={changeHandler(props)}
    >
      <span slot="label" class="group-label">
        {props.label}
      </span>
      {props.options.map(({ value, label }) => (
        <vscode-radio key={value} ref={nameByContent} value={String(value)} checked={value === props.value}>
          {label}
        </vscode-radio>
      ))}
    </vscode-radio-group>
  );
}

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
