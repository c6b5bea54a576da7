// The frame around every screen: the message line, and any question from the host.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Notice, Question, Screen, Snapshot } from '../../extension/protocol';
import { Button } from '../controls/button';
import { Icon, type IconName } from '../controls/icon';
import { uiOf } from '../games';
import { CodePage } from '../screens/code-page';
import { HelpPage } from '../screens/help-page';
import { Menu } from '../screens/menu';
import { HighScores } from '../simp-city/high-scores';
import { focusHome } from './focus';
import { send } from './host';
import './shell.css';

const NOTICE_ICONS: Record<Notice['tone'], IconName | undefined> = {
  news: undefined,
  success: 'check',
  refusal: 'warning',
  problem: 'error',
};

/** The whole page. */
export function Shell({ snapshot: { screen, notices, question } }: { snapshot: Snapshot }): VNode {
  return (
    <div class="shell">
      <CurrentScreen screen={screen} />
      {/* One region that outlives the screens, as a screen reader hears only what is added to it. */}
      <div class="notices" role="log" aria-live="polite" aria-label="Messages">
        {notices.map(({ id, tone, text }) => (
          <span key={id} class={`notice is-${tone}`}>
            {NOTICE_ICONS[tone] && <Icon name={NOTICE_ICONS[tone]} />}
            {text}{' '}
          </span>
        ))}
      </div>
      {question && <Dialog key={question.title} question={question} />}
    </div>
  );
}

function CurrentScreen({ screen }: { screen: Screen }): VNode {
  switch (screen.name) {
    case 'menu':
      return <Menu screen={screen} />;
    case 'code':
      return <CodePage />;
    case 'scores':
      return <HighScores screen={screen} />;
    case 'help':
      return <HelpPage screen={screen} />;
    case 'setup': {
      const { Setup } = uiOf(screen.game);
      return <Setup screen={screen} />;
    }
    case 'table': {
      const { Table } = uiOf(screen.game);
      return <Table key={screen.id} screen={screen} />;
    }
  }
}

function Dialog({ question: { title, text, choices } }: { question: Question }): VNode {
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
          Cancel
        </Button>
      </div>
    </dialog>
  );
}
