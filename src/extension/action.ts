// An action is an intent on its way through the host. These are its types, and those of what it comes to.
import type { Refusal } from '../engine/result';
import type { Intent } from './protocol';

export type Action<Type extends Intent['type'] = Intent['type']> = Intent & {
  readonly type: Type;
  /** The text of each question that the player has agreed to. The page cannot set it. */
  readonly confirmed?: readonly string[];
};

/** A question, with the action that each answer stands for. */
export interface OpenQuestion {
  readonly title: string;
  readonly text: string;
  readonly choices: readonly { readonly label: string; readonly action: Action }[];
}

/** Why an action was not done, or what must be asked first, or nothing if it is done. */
export type ActionResult = Refusal | OpenQuestion | void;

/** Anything that takes a turn in the queue: an intent, a worker's answer, or what a team folder held. */
export type Change = () => ActionResult | Promise<ActionResult>;

/** A question whose one answer repeats the action; undefined if the player has agreed to these very words. */
export function confirm(
  action: Action,
  title: string,
  text: string,
  label: string,
): OpenQuestion | undefined {
  const { confirmed = [] } = action;
  if (confirmed.includes(text)) return undefined;
  return { title, text, choices: [{ label, action: { ...action, confirmed: [...confirmed, text] } }] };
}
