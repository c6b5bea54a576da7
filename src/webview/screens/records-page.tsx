// The frame of Records. The host lists the tabs, as a game may add its own to History.
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../engine/words';
import { KeyCap } from '../controls/button';
import { sender } from '../shell/host';
import { useSnapshot } from '../shell/snapshot-context';
import { BackButton, Page } from './page';
import './records-page.css';

interface RecordsPageProps {
  readonly scene: string;
  readonly class: string;
  /** Whether the tab has nothing of its own to take the focus. */
  readonly isEmpty?: boolean;
  readonly children: ComponentChildren;
}

/** The row of tabs, over the one that is on show. */
export function RecordsPage({ scene, class: look, isEmpty, children }: RecordsPageProps): VNode {
  const { tabs, screen } = useSnapshot();
  const current = tabs.find(({ route }) => route.name === screen.name);
  return (
    <Page
      scene={scene}
      title={t`Records`}
      corner={<BackButton isHome={isEmpty} />}
      class="records-page"
      shellClass="records-shell"
    >
      <div class="tabs" role="tablist" aria-label={t`Records`} data-list>
        {tabs.map((tab) => (
          <button
            key={tab.route.name}
            type="button"
            role="tab"
            aria-selected={tab === current}
            aria-keyshortcuts={tab.hotkey}
            title={`${tab.title} (${tab.hotkey})`}
            data-key={tab.hotkey.toLowerCase()}
            onClick={tab === current ? undefined : sender({ type: 'showTab', to: tab.route })}
          >
            <span aria-hidden="true">
              <KeyCap name={tab.hotkey} />
            </span>
            {tab.title}
          </button>
        ))}
      </div>
      <div class={look} role="tabpanel" aria-label={current?.title}>
        {children}
      </div>
    </Page>
  );
}
