// The screen of any game: its heading, board, panel and game menu.
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../engine/words';
import { rich } from '../controls/rich';
import type { Intent, GameScreen } from '../../extension/protocol';
import { returnToBoard } from '../shell/focus';
import { send } from '../shell/host';
import { BoardPage, type BoardPageProps } from './board-page';
import { Extras, MoreButton, type OverflowMenu } from './overflow-menu';
import { Toolbar, type ToolbarOptions } from './toolbar';
import './game-layout.css';

interface GameLayoutProps extends BoardPageProps {
  readonly screen: GameScreen;
  /** Follows the title, such as "Turn 7 of 16". */
  readonly progress: ComponentChildren;
  readonly overflow: OverflowMenu;
  readonly toolbar?: ToolbarOptions;
  /** The game's own sheets. */
  readonly sheets?: ComponentChildren;
}

/** Sends an intent, and returns the keyboard to the board once it is accepted. */
export function sendFromGame(intent: Intent): void {
  send(intent, { accepted: returnToBoard });
}

/** Plays a move. Nothing is drawn until the host answers: an extra frame would double the wait for the next turn. */
export const playMove = (text: string): void => sendFromGame({ type: 'move', text });

/** `extras` is the game's own part of what a small pane folds away. */
export function GameLayout({
  screen,
  title,
  progress,
  overflow,
  toolbar,
  corner,
  extras,
  sheets,
  ...page
}: GameLayoutProps): VNode {
  const { origin, practice, outcome, past } = screen;
  return (
    <BoardPage
      {...page}
      class={`${page.class ?? ''} ${outcome ? 'is-over' : ''}`}
      title={
        <>
          <span class="game-title">{title} · </span>
          <small>{progress}</small>{' '}
          {'date' in origin && (
            <span class="tag" title={origin.date}>
              {rich`Daily ${(<time dateTime={origin.date}>{origin.date}</time>)}`}
            </span>
          )}{' '}
          {past && !('date' in origin) && (
            <span class="tag" title={t`Finished on ${past.date}`}>
              {rich`History ${(<time dateTime={past.date}>{past.date}</time>)}`}
            </span>
          )}{' '}
          {practice && (
            <span class="tag" title={practice}>
              {t`Practice`}
            </span>
          )}
        </>
      }
      corner={
        <>
          {corner}
          <MoreButton overflow={overflow} />
        </>
      }
      extras={
        <>
          <Extras overflow={overflow}>
            {extras}
            <Toolbar screen={screen} overflow={overflow} {...toolbar} />
          </Extras>
          {sheets}
        </>
      }
    />
  );
}
