// The frame around every screen: the message line, and any question from the host.
import type { VNode } from 'preact';
import type { Screen, Snapshot } from '../../extension/protocol';
import { GAME_UIS, uiOf } from '../games';
import { GameOrReview } from '../review/review-screen';
import { HelpPage } from '../screens/help-page';
import { HistoryPage } from '../screens/history-page';
import { Menu } from '../screens/menu';
import { Page } from '../screens/page';
import { Dialog } from './dialog';
import { MessageLine } from './message-line';
import { SnapshotContext } from './snapshot-context';
import './shell.css';

/** The whole page. */
export function Shell({ snapshot }: { snapshot: Snapshot }): VNode {
  const { screen, notices, question } = snapshot;
  return (
    <SnapshotContext.Provider value={snapshot}>
      <CurrentScreen screen={screen} />
      <MessageLine notices={notices} />
      {question && <Dialog key={question.title} question={question} />}
    </SnapshotContext.Provider>
  );
}

function CurrentScreen({ screen }: { screen: Screen }): VNode {
  switch (screen.name) {
    case 'waiting':
      return <Page scene="waiting" title={GAME_UIS[0].title} corner={null} children={null} />;
    case 'menu':
      return <Menu screen={screen} />;
    case 'help':
      return <HelpPage screen={screen} />;
    case 'history':
      return <HistoryPage screen={screen} />;
    case 'setup': {
      const { Setup } = uiOf(screen.game);
      return <Setup screen={screen} />;
    }
    case 'game':
      return <GameOrReview key={screen.id} screen={screen} ui={uiOf(screen.game)} />;
    default:
      return <>{GAME_UIS.map((ui) => ui.pageFor?.(screen))}</>;
  }
}
