// A screen with a board: the board, a panel and the message line, which always fit the pane together.
import type { ComponentChildren, VNode } from 'preact';
import type { Size } from '../../engine/grid';
import { Page } from '../screens/page';
import './board-page.css';

export interface BoardPageProps {
  readonly scene: string;
  readonly title: ComponentChildren;
  readonly corner?: ComponentChildren;
  /** May set --board-extra-width, --board-extra-height and --least-square: see board-page.css. */
  readonly class?: string;
  /** In squares. */
  readonly size: Size;
  readonly board: ComponentChildren;
  /** What goes beside or under the board. */
  readonly children: ComponentChildren;
  /** What a large pane shows under the message line. */
  readonly extras?: ComponentChildren;
}

/** Gives the board all the room that the rest leaves. */
export function BoardPage({
  size,
  board,
  children,
  extras,
  class: look = '',
  ...page
}: BoardPageProps): VNode {
  return (
    <Page
      {...page}
      shellClass={`board-page ${look}`}
      style={{ '--columns': size.width, '--rows': size.height }}
    >
      <div class="board-frame">
        <div class="board-fit">{board}</div>
      </div>
      <div class="panel">{children}</div>
      {extras}
    </Page>
  );
}
