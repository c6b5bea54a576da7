// The screen of any game: its heading, board, panel and game menu.
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../engine/words';
import { Button } from '../controls/button';
import { rich } from '../controls/rich';
import type { GameScreen } from '../../extension/protocol';
import { sender } from '../shell/host';
import { usePane } from '../shell/layout';
import { BoardPage, type BoardPageProps } from './board-page';
import { Extras, MoreButton, type OverflowMenu } from './overflow-menu';
import { MainButtons, OtherButtons, type ToolbarOptions } from './toolbar';
import './game-layout.css';

interface GameLayoutProps extends BoardPageProps {
  readonly screen: GameScreen;
  /** Follows the title, such as "Turn 7 of 16". */
  readonly progress: ComponentChildren;
  /** Follows the progress, and stays in view in any pane. */
  readonly tag?: ComponentChildren;
  readonly overflow: OverflowMenu;
  readonly toolbar?: ToolbarOptions;
  /** The game's own sheets. */
  readonly sheets?: ComponentChildren;
}

/** `extras` is the game's own part of what is folded behind "More". */
export function GameLayout({
  screen,
  title,
  progress,
  tag,
  overflow,
  toolbar,
  corner,
  extras,
  sheets,
  ...page
}: GameLayoutProps): VNode {
  const { origin, practice, outcome, past, mode } = screen;
  // An ending has buttons of its own, and needs the room.
  const hasBar = usePane('spacious') && !outcome;
  const isEscapeTaken = toolbar?.isEscapeTaken || overflow.sheet !== null;
  const mainButtons = <MainButtons screen={screen} {...toolbar} isEscapeTaken={isEscapeTaken} />;
  const more = <MoreButton overflow={overflow} />;
  return (
    <BoardPage
      {...page}
      class={`${page.class ?? ''} ${outcome ? 'is-over' : ''} ${hasBar ? 'has-bar' : ''}`}
      title={
        <>
          <span class="game-title">{title} · </span>
          <small>{progress}</small> {tag}{' '}
          {'date' in origin && (
            <span class="tag is-date" title={origin.date}>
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
              {mode.isFaceUp ? mode.name : t`Practice`}
            </span>
          )}
        </>
      }
      corner={
        <>
          {corner}
          {outcome && !overflow.sheet && (
            <Button hotkey="Escape" look="quiet" onPress={sender({ type: 'back' })}>
              {screen.wayBack === 'menu' ? t`Menu` : t`Back`}
            </Button>
          )}
          {!hasBar && more}
        </>
      }
      extras={
        <>
          <Extras overflow={overflow}>
            {extras}
            <div class="toolbar">
              {!hasBar && mainButtons}
              <OtherButtons screen={screen} {...toolbar} />
            </div>
          </Extras>
          {hasBar && (
            <div class="toolbar game-bar" role="group" aria-label={t`Game menu`}>
              {mainButtons}
              {more}
            </div>
          )}
          {sheets}
        </>
      }
    />
  );
}
