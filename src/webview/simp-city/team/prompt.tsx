// A dialog that asks for a name.
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../engine/words';
import { Button } from '../../controls/button';
import { Field } from '../../controls/field';
import { focusHome } from '../../shell/focus';
import './team.css';

interface PromptProps extends Pick<
  ComponentProps<typeof Field>,
  'label' | 'action' | 'initialText' | 'intentFor'
> {
  readonly title: string;
  readonly text: string;
  /** Other things to do, beside Cancel. */
  readonly children?: ComponentChildren;
  onAccepted(): void;
  onCancel(): void;
}

/** Enter sends the name, and Escape cancels. */
export function NamePrompt({ title, text, children, onCancel, ...field }: PromptProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    focusHome();
  }, []);
  return (
    <dialog ref={dialog} class="team-prompt" aria-label={title}>
      <h2>{title}</h2>
      <p>{text}</p>
      <Field {...field} keepsLayout />
      <div class="team-actions">
        {children}
        <Button hotkey="Escape" look="quiet" onPress={onCancel}>
          {t`Cancel`}
        </Button>
      </div>
    </dialog>
  );
}

/** Asks for the player's own name. */
export function OwnNamePrompt(props: Omit<PromptProps, 'title' | 'text' | 'label' | 'intentFor'>): VNode {
  return (
    <NamePrompt
      {...props}
      title={t`Sign your result`}
      text={t`Your name goes on the results that you share, and on your high scores.`}
      label={t`Your name`}
      intentFor={(text) => ({ type: 'shareAs', text })}
    />
  );
}
