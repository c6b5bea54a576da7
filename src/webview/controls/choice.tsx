// Choosing one of several. These are the browser's own controls, as the toolkit's would add 38 KB of script.
import type { ComponentChildren, VNode } from 'preact';
import './controls.css';

interface ChoiceProps<T extends string | number> {
  readonly label: string;
  readonly value: T;
  readonly options: readonly { readonly value: T; readonly label: ComponentChildren }[];
  onChange(value: T): void;
}

/** A labelled list that drops down, and finds an option by its first character. */
export function Dropdown<T extends string | number>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<T>): VNode {
  return (
    <div class="labelled">
      <span aria-hidden="true">{label}</span>
      <select
        aria-label={label}
        value={String(value)}
        onChange={({ currentTarget }) => {
          const chosen = options[currentTarget.selectedIndex].value;
          if (chosen !== value) onChange(chosen);
        }}
      >
        {options.map((option) => (
          <option key={option.value} value={String(option.value)}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A labelled group of radio buttons. One above another, each may have a name and then a description. */
export function Radios<T extends string | number>(
  props: ChoiceProps<T> & { readonly isVertical?: boolean },
): VNode {
  return (
    <div
      role="radiogroup"
      aria-label={props.label}
      class={props.isVertical ? 'radios is-vertical' : 'radios'}
    >
      <strong aria-hidden="true">{props.label}</strong>
      {props.options.map(({ value, label }) => (
        <label key={value}>
          <input
            type="radio"
            name={props.label}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}
