// The screen between two people's turns. Its view is an onlooker's, so it has no secret to show.
import type { VNode } from 'preact';
import type { BattleshipTypes } from '../../engine/battleship/game';
import type { TableScreen } from '../../extension/protocol';
import { useCursor } from '../controls/board';
import { Button } from '../controls/button';
import { Page } from '../screens/page';
import { sender, TableTitle, Toolbar } from '../screens/table-parts';
import { Sea } from './sea';

/** Shows where the last shot fell, and waits for the next player. */
export function HandOver({ screen }: { screen: TableScreen<BattleshipTypes> }): VNode {
  const { view } = screen;
  const next = view.sides[view.toMove];
  const cursor = useCursor(0);
  return (
    <Page
      scene={`${screen.id} hand-over`}
      class="table"
      style={{ '--ratio': 1 }}
      corner={null}
      title={
        <TableTitle screen={screen} title="Battleship">
          Hand over
        </TableTitle>
      }
    >
      <div>
        <Sea name={`${next.owner}’s waters`} size={view} side={next} cursor={cursor} />
        <p class="caption soft">{next.owner}’s waters, with the ships hidden.</p>
      </div>
      <div class="stack hand-over">
        <section class="card is-highlighted stack verdict">
          <h2>{next.owner}’s turn</h2>
          <p>
            Pass the keyboard to {next.owner}. {view.sides[1 - view.toMove].owner}, look away.
          </p>
          <Button hotkey="Enter" look="primary" isHome onPress={sender({ type: 'takeSeat' })}>
            I am {next.owner}: show my fleet
          </Button>
        </section>
        <Toolbar screen={screen} hasHint={false} />
      </div>
    </Page>
  );
}
