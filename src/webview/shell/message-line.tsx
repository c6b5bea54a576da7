// The message line: the host's notices, and whatever the screen has to say.
import { createPortal, createRef, type ComponentChildren, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../engine/words';
import type { Notice } from '../../extension/protocol';
import { Icon, type IconName } from '../controls/icon';

const ICONS: Record<Notice['tone'], IconName | undefined> = {
  move: undefined,
  news: undefined,
  success: 'check',
  refusal: 'warning',
  problem: 'error',
};

/** Whether a notice needs reading. */
export const isUrgent = ({ tone }: Notice): boolean => ICONS[tone] !== undefined;

const screenMessages = Object.assign(document.createElement('div'), { className: 'screen-messages' });
const noticeList = createRef<HTMLDivElement>();
const attach = (line: HTMLElement | null): void => line?.prepend(screenMessages);

/** It outlives the screens, as a screen reader hears only what is added to a region that is already there. */
export function MessageLine({ notices }: { notices: readonly Notice[] }): VNode {
  return (
    <section
      class={notices.some(isUrgent) ? 'message-line is-urgent' : 'message-line'}
      aria-label={t`Message line`}
    >
      <div ref={attach} />
      <div ref={noticeList} class="notices" role="log" aria-live="polite" aria-label={t`Messages`}>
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

/** Puts a screen's own words in the message line. The notices that they hide are still there for a screen reader. */
export function InMessageLine(props: { hidesNotices: boolean; children: ComponentChildren }): VNode {
  useLayoutEffect(() => {
    noticeList.current?.classList.toggle('visually-hidden', props.hidesNotices);
    return () => noticeList.current?.classList.remove('visually-hidden');
  }, [props.hidesNotices]);
  return createPortal(props.children, screenMessages);
}
