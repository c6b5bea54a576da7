// What a game supplies to the webview.
import type { VNode } from 'preact';
import type { GameTypes } from '../engine/game';
import type { GameId } from '../engine/game-id';
import type { ExtraScreen, MenuScreen, SetupScreen, GameScreen } from '../extension/protocol';
import type { ReviewUi } from './review/review-ui';

export interface GameUi<T extends GameTypes = GameTypes> {
  readonly id: GameId;
  readonly title: string;
  /** Its own keys, each with what it does. */
  readonly keys: readonly (readonly [keys: string, action: string])[];
  readonly endingKeys: GameUi['keys'];
  readonly review: ReviewUi<T['view']>;
  /** A small square picture for the menu. */
  Emblem(): VNode;
  Setup(props: { screen: SetupScreen<T> }): VNode;
  GameScreen(props: { screen: GameScreen<T> }): VNode;
  /** `view` is of the game that the rules were opened from, if any. */
  Rules(props: { guide: T['guide']; view: T['view'] | null }): VNode;
  /** Draws a screen if it is one of this game's own, such as its high scores. */
  pageFor?(screen: ExtraScreen): VNode | undefined;
  /** These three are the first game's parts of the main menu. */
  MenuCard?(props: { screen: MenuScreen }): VNode;
  MenuEntries?(props: { screen: MenuScreen }): VNode;
  MenuFooter?(props: { screen: MenuScreen }): VNode;
}
