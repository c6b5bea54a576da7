// The two ledgers of a city: what remains in the pool, and the score term by term.
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { CityView } from '../../../engine/simp-city/view/view';
import { Button } from '../../controls/button';
import { renderNow } from '../../shell/rendering';
import type { OverflowMenu } from '../../game-screen/overflow-menu';
import { TileArt } from '../art/tile-art';

interface LedgerProps {
  readonly hotkey: string;
  readonly title: string;
  readonly spoken: string;
  readonly overflow: OverflowMenu;
  readonly children: ComponentChildren;
}

/** Its key unfolds it and focuses its contents, which makes a screen reader say them. */
function Ledger({ hotkey, title, spoken, overflow, children }: LedgerProps): VNode {
  const contents = useRef<HTMLDivElement>(null);
  function reveal(): void {
    overflow.setOpen(overflow.isNeeded);
    renderNow();
    contents.current?.focus();
  }
  return (
    <section class="ledger">
      <Button hotkey={hotkey} look="quiet" onPress={reveal}>
        {title}
      </Button>
      <div ref={contents} role="group" aria-label={`${title}: ${spoken}`} tabIndex={-1}>
        {children}
      </div>
    </section>
  );
}

type PoolView = Pick<CityView, 'picture' | 'breakdown' | 'pool' | 'copiesOfEach'>;

/** The pool as a list. */
export function PoolList({ view: { picture, breakdown, pool, copiesOfEach } }: { view: PoolView }): VNode {
  return (
    <ul class="remaining">
      {breakdown.map(({ code, name }) => (
        <li key={code} title={`${pool[code]} of ${copiesOfEach} left`}>
          <TileArt class="thumbnail" code={code} city={picture} /> <span>{name}</span>{' '}
          <strong>{pool[code]}</strong>
        </li>
      ))}
    </ul>
  );
}

/** How many of each building are still to be drawn. */
export function Remaining({ view, overflow }: { view: CityView; overflow: OverflowMenu }): VNode {
  const spoken = view.breakdown.map(({ code, name }) => `${name} ${view.pool[code]}`).join(', ');
  return (
    <Ledger hotkey="3" title="See remaining buildings" spoken={spoken} overflow={overflow}>
      <PoolList view={view} />
    </Ledger>
  );
}

/** Each type's terms in reading order, and the total. */
export function Breakdown({
  view: { breakdown, score, ending },
  overflow,
}: {
  view: CityView;
  overflow: OverflowMenu;
}): VNode {
  const spoken = [...breakdown.map(({ name, sum }) => `${name} ${sum}`), `total ${score}`].join(', ');
  return (
    <Ledger
      hotkey="4"
      title={ending ? 'See final score' : 'See current score'}
      spoken={spoken}
      overflow={overflow}
    >
      <ul class="breakdown">
        {breakdown.map(({ code, name, terms, sum }) => (
          <li key={code}>
            <span>{name}:</span> <span class="terms">{terms.length > 0 && `${terms.join(' + ')} =`}</span>{' '}
            <strong>{sum}</strong>
          </li>
        ))}
        <li class="breakdown-total">
          <span>Total</span> <span /> <strong>{score}</strong>
        </li>
      </ul>
    </Ledger>
  );
}
