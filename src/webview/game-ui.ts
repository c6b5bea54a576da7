// What a game supplies to the webview.
import type { VNode } from 'preact';
import type { GameTypes } from '../engine/game';
import type { SetupScreen, TableScreen } from '../extension/protocol';

export interface GameUi<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly title: string;
  /** Its own keys, each with what it does. */
  readonly keys: readonly (readonly [keys: string, action: string])[];
  readonly endingKeys: GameUi['keys'];
  /** A small square picture for the menu. */
  Emblem(): VNode;
  Setup(props: { screen: SetupScreen<T> }): VNode;
  Table(props: { screen: TableScreen<T> }): VNode;
  Rules(props: { guide: T['guide'] }): VNode;
}
