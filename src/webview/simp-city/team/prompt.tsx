// A dialog that asks for a name.
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../engine/words';
import { Button } from '../../controls/button';
import { Field } from '../../controls/field';
import { focusHome } from '../../shell/focus';

interface PromptProps extends Omit<ComponentProps<typeof Field>, 'onCancel'> {
  readonly title: string;
  readonly text: string;
  /** Other things to do, beside Cancel. */
  readonly children?: ComponentChildren;
  onClose(): void;
}

/** Enter sends the name, and Escape cancels. */
export function NamePrompt({ title, text, children, onClose, ...field }: PromptProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => (dialog.current?.showModal(), focusHome()), []);
  return (
    <dialog ref={dialog} class="team-prompt" aria-label={title}>
      <h2>{title}</h2>
      <p>{text}</p>
      <Field onAccepted={onClose} {...field} keepsLayout />
      <div class="row spread">
        {children}
        <Button hotkey="Escape" look="quiet" onPress={onClose}>{t`Cancel`}</Button>
      </div>
    </dialog>
  );
}

/** What the prompt for the player's own name asks. */
export const OWN_NAME: Omit<PromptProps, 'action' | 'onClose'> = {
  title: t`Sign your result`,
  text: t`Your name goes on the results that you share, and on your high scores.`,
  label: t`Your name`,
  intentFor: (text) => ({ type: 'shareAs', text }),
};
