// The two ledgers beside the city: what remains in the pool, and the score term by term.
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { CityView } from '../../engine/simp-city/view';
import { Button } from '../controls/button';
import { TileArt } from './tile-art';

/** A card whose key brings it into view and focuses its contents, which makes a screen reader say them. */
function Ledger({
  hotkey,
  title,
  spoken,
  children,
}: {
  hotkey?: string;
  title: string;
  spoken: string;
  children: ComponentChildren;
}): VNode {
  const contents = useRef<HTMLDivElement>(null);
  const reveal = (): void => {
    contents.current?.focus();
    contents.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <section class="card ledger">
      {hotkey ? (
        <Button hotkey={hotkey} look="quiet" onPress={reveal}>
          {title}
        </Button>
      ) : (
        <h2>{title}</h2>
      )}
      <div ref={contents} role="group" aria-label={`${title}: ${spoken}`} tabIndex={-1}>
        {children}
      </div>
    </section>
  );
}

/** How many of each building are still to be drawn. */
export function Remaining({ view: { breakdown, pool, copiesOfEach } }: { view: CityView }): VNode {
  return (
    <Ledger
      hotkey="3"
      title="See remaining buildings"
      spoken={breakdown.map(({ code, name }) => `${name} ${pool[code]}`).join(', ')}
    >
      <ul class="remaining">
        {breakdown.map(({ code, name }) => (
          <li key={code} title={`${name}: ${pool[code]} of ${copiesOfEach} left`}>
            <TileArt class="thumbnail" code={code} />
            <span>
              {code} <strong>{pool[code]}</strong>
            </span>
            <progress aria-hidden="true" max={copiesOfEach} value={pool[code]} />
          </li>
        ))}
      </ul>
    </Ledger>
  );
}

/** Each type's terms in reading order, and the total. */
export function Breakdown({ view: { breakdown, score, ending } }: { view: CityView }): VNode {
  const spoken = [...breakdown.map(({ name, sum }) => `${name} ${sum}`), `total ${score}`].join(', ');
  return (
    <Ledger
      hotkey={ending ? undefined : '4'}
      title={ending ? 'Final score' : 'See current score'}
      spoken={spoken}
    >
      <ul class="breakdown">
        {breakdown.map(({ code, name, terms, sum }) => (
          <li key={code} title={name}>
            <TileArt class="thumbnail" code={code} />
            <span>
              {`${code}: ${terms.length > 0 ? `${terms.join(' + ')} = ` : ''}`}
              <strong>{sum}</strong>
            </span>
          </li>
        ))}
        <li class="breakdown-total">Total {score}</li>
      </ul>
    </Ledger>
  );
}
