// A text field that is sent with Enter, and shows a refusal right beneath itself.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../engine/words';
import type { Intent } from '../../extension/protocol';
import { ignoreRepeat } from '../input/guard';
import { keepFocus } from '../shell/focus';
import { LONGEST_SENT, send } from '../shell/host';
import { useRemembered } from '../shell/use-remembered';
import { Button } from './button';
import { Icon } from './icon';

interface FieldProps {
  readonly label: string;
  readonly action: string;
  readonly placeholder?: string;
  readonly initialText?: string;
  /** Types what the player's layout types, as a name needs. Otherwise keys type as on a US layout. */
  readonly keepsLayout?: boolean;
  /** Keeps the line breaks of what is pasted. Enter still sends it. */
  readonly isMultiline?: boolean;
  intentFor(text: string): Intent;
  onAccepted?(): void;
  /** Gives the field a Cancel button on Escape. */
  onCancel?(): void;
}

/** A labelled text field with its button. It takes the focus as it appears, and keeps what is typed until it is sent. */
export function Field(props: FieldProps): VNode {
  const { label, action, placeholder, initialText = '', keepsLayout, onCancel } = props;
  const Box = (props.isMultiline ? 'textarea' : 'input') as 'input';
  const element = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useRemembered<string | null>('field', `${label} ${initialText}`, null);
  const [refusal, setRefusal] = useState({ message: '', count: 0 });
  const text = (): string => element.current?.value.slice(0, LONGEST_SENT) ?? '';

  function selectAll(): void {
    if (!element.current || !document.hasFocus()) return;
    element.current.focus();
    element.current.select();
  }

  function submit(): void {
    send(props.intentFor(text()), {
      accepted() {
        setDraft(null);
        props.onAccepted?.();
      },
      refused(message) {
        setRefusal(({ count }) => ({ message, count: count + 1 }));
        selectAll();
      },
    });
  }

  useLayoutEffect(() => {
    if (element.current) element.current.value = draft ?? initialText;
    selectAll();
    // A name would take the second half of a double press on the key that asked for it.
    if (keepsLayout) ignoreRepeat();
    // Once the field has gone, the screen's own place for the focus is the only one left.
    return () => queueMicrotask(keepFocus);
  }, []);

  return (
    <div class={refusal.message ? 'field is-refused' : 'field'} data-keeps-layout={keepsLayout}>
      <label>
        {label}
        <Box
          ref={element}
          placeholder={placeholder}
          spellcheck={false}
          autocomplete="off"
          data-home="first"
          onInput={() => setDraft(text())}
        />
      </label>
      <Button hotkey="Enter" hasNoCap look="primary" onPress={submit}>
        {action}
      </Button>
      {onCancel && (
        <Button hotkey="Escape" hasNoCap look="quiet" onPress={() => (setDraft(null), onCancel())}>
          {t`Cancel`}
        </Button>
      )}
      {refusal.message && (
        <p key={refusal.count} role="alert">
          <Icon name="warning" /> {refusal.message}
        </p>
      )}
    </div>
  );
}
