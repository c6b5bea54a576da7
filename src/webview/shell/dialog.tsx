// A question from the host.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../engine/words';
import type { Question } from '../../extension/protocol';
import { Button } from '../controls/button';
import { focusHome } from './focus';
import { send } from './host';

/** When the open question was first painted. A key that was pressed sooner cannot be an answer to it. */
export let questionShownAt: number | undefined;

/** Its first button goes ahead, and Escape cancels. */
export function Dialog({ question: { title, text, choices } }: { question: Question }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    focusHome();
    questionShownAt = Infinity;
    const frame = requestAnimationFrame(() => (questionShownAt = performance.now()));
    return () => {
      cancelAnimationFrame(frame);
      questionShownAt = undefined;
    };
  }, []);
  const answer = (choice: number | null) => (): void => send({ type: 'answer', choice });
  const isList = choices.length > 1;
  return (
    <dialog ref={dialog} aria-labelledby="question-title" aria-describedby="question-text">
      <h2 id="question-title">{title}</h2>
      <p id="question-text">{text}</p>
      <div class={isList ? 'stack' : 'row'} data-list>
        {choices.map((label, index) => (
          <Button
            key={label}
            hotkey={isList ? String(index + 1) : 'Enter'}
            look={index === 0 ? 'primary' : 'secondary'}
            isHome={index === 0}
            onPress={answer(index)}
          >
            {label}
          </Button>
        ))}
        <Button hotkey="Escape" onPress={answer(null)}>
          {t`Cancel`}
        </Button>
      </div>
    </dialog>
  );
}
