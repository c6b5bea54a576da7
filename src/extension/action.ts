// An action is an intent on its way through the host. These are its types, and those of what it comes to.
import type { Refusal } from '../engine/result';
import type { Intent } from './protocol';
import type { Services } from './services';

/** The page cannot set `isConfirmed`: only the answer to a question does. */
export type Action<Type extends Intent['type'] = Intent['type']> = Intent & {
  readonly type: Type;
  readonly isConfirmed?: boolean;
};

/** A question, with the action that each answer stands for. */
export interface OpenQuestion {
  readonly title: string;
  readonly text: string;
  readonly choices: readonly { readonly label: string; readonly action: Action }[];
}

/** Why an action was not done, or what must be asked first, or nothing if it is done. */
export type ActionResult = Refusal | OpenQuestion | void;

/** A handler for every intent of a union, so that leaving one out is a compile error. */
export type Handlers<Union extends Intent> = {
  readonly [Type in Union['type']]: (
    services: Services,
    action: Action<Type>,
  ) => ActionResult | Promise<ActionResult>;
};

/** A question whose one answer repeats the action as confirmed; undefined if it is confirmed already. */
export function confirm(
  action: Action,
  title: string,
  text: string,
  label: string,
): OpenQuestion | undefined {
  if (action.isConfirmed) return undefined;
  return { title, text, choices: [{ label, action: { ...action, isConfirmed: true } }] };
}
