// A building's rule beside a scored example.
import type { ComponentChildren, VNode } from 'preact';
import type { BuildingCard as Card } from '../../../engine/simp-city/view/guide';
import { CityPicture } from '../board/city-picture';

/** `children` is its heading. */
export function BuildingCard({
  card,
  isHighlighted,
  children,
}: {
  card: Pick<Card, 'rule' | 'example'>;
  isHighlighted?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <li class={isHighlighted ? 'card example-card is-highlighted' : 'card example-card'}>
      <CityPicture picture={card.example} hasPoints />
      <div>
        {children}
        <p class="soft">{card.rule}</p>
      </div>
    </li>
  );
}
