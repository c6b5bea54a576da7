// A question from the host.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../engine/words';
import type { Question } from '../../extension/protocol';
import { Button } from '../controls/button';
import { focusHome } from './focus';
import { send } from './host';

/** Its first button goes ahead. The focus starts on Cancel, so that Enter keeps things as they are. */
export function Dialog({ question: { title, text, choices } }: { question: Question }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    focusHome();
  }, []);
  const answer = (choice: number | null) => (): void => send({ type: 'answer', choice });
  const isList = choices.length > 1;
  return (
    <dialog ref={dialog} aria-labelledby="question-title" aria-describedby="question-text">
      <h2 id="question-title">{title}</h2>
      <p id="question-text">{text}</p>
      {/* An arrow and Enter is a way to play, so the arrows do not lead to a button that agrees to a loss. */}
      <div class={isList ? 'stack' : 'row'} data-list={isList || undefined}>
        {choices.map((label, index) => (
          <Button
            key={label}
            hotkey={isList ? String(index + 1) : 'Y'}
            look={index === 0 ? 'primary' : 'secondary'}
            onPress={answer(index)}
          >
            {label}
          </Button>
        ))}
        <Button hotkey="Escape" isHome onPress={answer(null)}>
          {t`Cancel`}
        </Button>
      </div>
    </dialog>
  );
}
