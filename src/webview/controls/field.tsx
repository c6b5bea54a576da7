// A text field that is sent with Enter, and shows a refusal right beneath itself.
import type { VNode } from 'preact';
import { useImperativeHandle, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Intent } from '../../extension/protocol';
import { activeLayer, focusedElement, focusHome, homeElement } from '../shell/focus';
import { send } from '../shell/host';
import { consume, typeInto } from '../shell/keyboard';
import { Button } from './button';
import { Icon } from './icon';
import { inputOf, setText, type TextFieldElement } from './toolkit';

export interface FieldHandle {
  focus(): void;
}

interface FieldProps {
  readonly label: string;
  readonly action: string;
  readonly placeholder?: string;
  readonly initialText?: string;
  readonly isHome?: boolean;
  /** A letter that is no button's key starts typing here, so that a mistyped square is refused as a whole. */
  readonly takesLetters?: boolean;
  /** The text and any refusal are wiped when this changes. */
  readonly resetKey?: unknown;
  readonly handle?: { current: FieldHandle | null };
  intentFor(text: string): Intent;
  onText?(text: string): void;
  onAccepted?(): void;
  /** By default, Escape returns to the board. */
  onEscape?(): void;
}

/** One more than any parser takes, so that an enormous paste is refused without being sent whole. */
const LONGEST_SENT = 10_001;

/** A labelled text field with its button. */
export function Field(props: FieldProps): VNode {
  const { label, action, placeholder, initialText = '', isHome, takesLetters, resetKey, onText } = props;
  const element = useRef<TextFieldElement>(null);
  const [refusal, setRefusal] = useState({ message: '', count: 0 });
  const field = (): TextFieldElement => element.current as TextFieldElement;

  function focus(): void {
    inputOf(field()).focus();
    inputOf(field()).select();
  }

  function reset(text: string): void {
    setText(field(), text);
    setRefusal((last) => (last.message ? { ...last, message: '' } : last));
    onText?.(text);
  }

  function submit(): void {
    send(props.intentFor(inputOf(field()).value.slice(0, LONGEST_SENT)), {
      accepted() {
        props.onAccepted?.();
        if (element.current) reset('');
        focusHome();
      },
      refused(message) {
        setRefusal(({ count }) => ({ message, count: count + 1 }));
        if (element.current) focus();
      },
    });
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    // Undo in a field is for its text, so the game's keybinding must not hear of it.
    if ((event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key)) return event.stopPropagation();
    const leavesForBoard =
      event.key.startsWith('Arrow') && inputOf(field()).value === '' && homeElement()?.role === 'gridcell';
    if (event.key !== 'Enter' && event.key !== 'Escape' && !leavesForBoard) return;
    consume(event);
    if (event.key === 'Enter') return submit();
    reset('');
    (props.onEscape ?? focusHome)();
    if (leavesForBoard) focusedElement().dispatchEvent(new KeyboardEvent('keydown', event));
  }

  useImperativeHandle(props.handle ?? null, () => ({ focus }), []);
  useLayoutEffect(() => {
    reset(initialText);
    if (initialText) inputOf(field()).setSelectionRange(0, initialText.length);
  }, [resetKey]);
  useLayoutEffect(() => {
    function startTyping(event: KeyboardEvent): void {
      const isLetter = /^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
      const isElsewhere = activeLayer() === document && !(focusedElement() instanceof HTMLInputElement);
      // The page's own listener came first, and has consumed the key if a button shows it.
      if (!takesLetters || !isLetter || !isElsewhere || event.defaultPrevented) return;
      consume(event);
      focus();
      typeInto(inputOf(field()), event.key);
    }
    document.addEventListener('keydown', startTyping);
    return () => document.removeEventListener('keydown', startTyping);
  }, [takesLetters]);

  return (
    <div class={refusal.message ? 'field is-refused' : 'field'}>
      <vscode-text-field
        ref={element}
        placeholder={placeholder}
        spellcheck={false}
        data-home={isHome ? 'first' : undefined}
        onKeyDown={handleKey}
        onInput={() => onText?.(inputOf(field()).value)}
      >
        {label}
      </vscode-text-field>
      <Button look={isHome ? 'primary' : 'secondary'} onPress={submit}>
        {action}
      </Button>
      {refusal.message && (
        <p key={refusal.count} role="alert">
          <Icon name="warning" /> {refusal.message}
        </p>
      )}
    </div>
  );
}
