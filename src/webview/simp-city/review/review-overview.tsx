// The opening of a city's review: the player's city beside the advisor's, and where the gap came from.
import type { VNode } from 'preact';
import type { CityOverview } from '../../../engine/simp-city/coach/advice';
import { CityPicture } from '../board/city-picture';

/** "+1.5", "−0.3" or "0.0". */
export function signedTenths(points: number): string {
  return `${points < 0 ? '−' : points > 0 ? '+' : ''}${Math.abs(points).toFixed(1)}`;
}

/** It fills the board's frame. */
export function FinalCities({ overview }: { overview: CityOverview }): VNode {
  const { player, advisor, choices, luck } = overview;
  const largest = Math.max(Math.abs(choices), Math.abs(luck), 1);
  return (
    <div class="final-cities">
      {Object.entries({ You: player, Advisor: advisor }).map(([name, { score, picture }]) => (
        <figure key={name}>
          <figcaption>
            {name} <strong>{score}</strong>
          </figcaption>
          <CityPicture picture={picture} hasPoints hasCoordinates />
        </figure>
      ))}
      <dl class="gap-split">
        {Object.entries({ 'Your choices': choices, Luck: luck }).map(([name, points]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <span
                class={points < 0 ? 'gap-bar is-loss' : 'gap-bar'}
                style={{ '--share': Math.abs(points) / largest }}
              />
              <strong>{signedTenths(points)}</strong>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
