// The opening of a city's review: the player's city beside the advisor's, and what each type scored in them.
import type { VNode } from 'preact';
import type { CityOverview } from '../../../engine/simp-city/coach/advice';
import { t } from '../../../engine/words';
import { rich } from '../../controls/rich';
import { TileArt } from '../art/tile-art';
import { CityPicture } from '../board/city-picture';

/** It fills the board's frame. */
export function FinalCities({
  overview: { player, advisor, byBuilding },
}: {
  overview: CityOverview;
}): VNode {
  return (
    <div class="final-cities">
      {Object.entries({ [t`You`]: player, [t`Advisor`]: advisor }).map(([name, { score, picture }]) => (
        <figure key={name}>
          <figcaption>
            {name} <strong>{score}</strong>
          </figcaption>
          <CityPicture picture={picture} hasPoints hasCoordinates />
        </figure>
      ))}
      <ul class="by-building" aria-label={t`Score by building`}>
        {byBuilding.map((line) => (
          <li key={line.code} title={line.name}>
            <TileArt class="thumbnail" code={line.code} city={player.picture} />{' '}
            <span class="type-name">{line.name}:</span>{' '}
            <span class={line.player > line.advisor ? 'in-words is-ahead' : 'in-words'}>
              {rich`you ${(<b>{line.player}</b>)}`},
            </span>{' '}
            <span
              class={line.advisor > line.player ? 'in-words is-ahead' : 'in-words'}
            >{rich`advisor ${(<b>{line.advisor}</b>)}`}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
