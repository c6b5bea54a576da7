// The choice: a card for each of the two buildings on offer.
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { CityView, Offer } from '../../../engine/simp-city/view/view';
import { signed, t } from '../../../engine/words';
import { rich } from '../../controls/rich';
import { KeyCap } from '../../controls/button';
import { Icon } from '../../controls/icon';
import { useAfterPaint } from '../../controls/use-arrivals';
import { TileArt } from '../art/tile-art';
import { focusHome } from '../../shell/focus';
import './offers.css';

export const OFFER_KEYS = ['1', '2'];

interface OffersProps {
  readonly view: CityView;
  readonly chosen: number;
  onChoose(index: number): void;
}

/** The offer that was passed over, and its place, if the turn has just moved on by one. */
function useDiscarded(
  { turn, offers }: CityView,
  chosen: number,
): { offer: Offer; index: number } | undefined {
  const last = useRef<{
    turn: number;
    offers: readonly Offer[];
    chosen: number;
    discarded?: { offer: Offer; index: number };
  }>({ turn, offers, chosen });
  const before = last.current;
  const index = 1 - before.chosen;
  const discarded =
    turn === before.turn
      ? before.discarded
      : turn === before.turn + 1
        ? { offer: before.offers[index], index }
        : undefined;
  last.current = { turn, offers, chosen, discarded };
  return discarded;
}

/** Each card has its building and the most that it could add now. The rules are in the rows below. */
export function Offers({ view, chosen, onChoose }: OffersProps): VNode {
  const passedOver = useDiscarded(view, chosen);
  // The art is dealt once the move is painted, as starting an animation would hold that frame up.
  const { turn, offers, discarded } = useAfterPaint(
    useMemo(() => ({ turn: view.turn, offers: view.offers, discarded: passedOver }), [view]),
  );

  function choose(index: number, event: MouseEvent): void {
    onChoose(index);
    // A key's press is no click, and has opened the square field instead.
    if (event.detail > 0) focusHome();
  }

  return (
    <div class="offers" role="group" aria-label={t`Offers`}>
      {view.offers.map((offer, index) => (
        <button
          key={index}
          type="button"
          class={index === chosen ? 'offer is-chosen' : 'offer'}
          aria-pressed={index === chosen}
          data-key={OFFER_KEYS[index]}
          title={offer.rule}
          onClick={(event) => choose(index, event)}
        >
          <span key={turn} class={discarded ? 'offer-art is-dealt' : 'offer-art'}>
            <TileArt code={offers[index].code} city={view.picture} />
          </span>
          <KeyCap name={OFFER_KEYS[index]} />{' '}
          <span class="offer-name">{rich`Build a ${(<b>{offer.name}</b>)} (${offer.code})`}</span>{' '}
          <span class="offer-gain">{rich`best ${(<strong>{signed(offer.bestGain)}</strong>)}`}</span>
          {index === chosen && (
            <span class="offer-tick">
              <Icon name="check" />
            </span>
          )}
          {discarded?.index === index && (
            <span key={`discarded ${turn}`} class="offer-art is-discarded">
              <TileArt code={discarded.offer.code} city={view.picture} />
            </span>
          )}
        </button>
      ))}
    </div>
  );
}
