// The message line: the host's notices, and whatever the screen has to say.
import { createPortal, type ComponentChildren, type VNode } from 'preact';
import type { Notice } from '../../extension/protocol';
import { Icon, type IconName } from '../controls/icon';

const ICONS: Record<Notice['tone'], IconName | undefined> = {
  news: undefined,
  success: 'check',
  refusal: 'warning',
  problem: 'error',
};

const screenMessages = Object.assign(document.createElement('div'), { className: 'screen-messages' });
const attach = (line: HTMLElement | null): void => line?.prepend(screenMessages);

/** It outlives the screens, as a screen reader hears only what is added to a region that is already there. */
export function MessageLine({ notices }: { notices: readonly Notice[] }): VNode {
  const isUrgent = notices.some(({ tone }) => tone !== 'news');
  return (
    <section class={isUrgent ? 'message-line is-urgent' : 'message-line'} aria-label="Message line">
      <div ref={attach} />
      <div class="notices" role="log" aria-live="polite" aria-label="Messages">
        {notices.map(({ id, tone, text }) => (
          <span key={id} class={`notice is-${tone}`}>
            {ICONS[tone] && <Icon name={ICONS[tone]} />}
            {text}{' '}
          </span>
        ))}
      </div>
    </section>
  );
}

/** Puts a screen's own words in the message line. */
export function InMessageLine({ children }: { children: ComponentChildren }): VNode {
  return createPortal(children, screenMessages);
}
