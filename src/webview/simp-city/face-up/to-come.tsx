// The offers to come in a face-up game: a pair of pictures for each turn.
import type { VNode } from 'preact';
import type { TurnToCome } from '../../../engine/simp-city/face-up/view';
import type { Picture } from '../../../engine/simp-city/view/view';
import { listed, t } from '../../../engine/words';
import { TileArt } from '../art/tile-art';
import './face-up.css';

/** With more turns than this, the list is small and takes more than a line. */
export const LONGEST_BRIEF = 10;

interface ToComeProps {
  readonly turns: readonly TurnToCome[];
  /** How many the list starts with. It keeps the room for them all, so that the board never moves. */
  readonly most: number;
  readonly picture: Picture;
}

/** The list. */
export function ToCome({ turns, most, picture }: ToComeProps): VNode {
  return (
    <section class={most >= LONGEST_BRIEF ? 'to-come is-long' : 'to-come'}>
      <h2 id="to-come">{turns.length > 0 ? t`Offers to come` : t`No more offers to come`}</h2>
      <ol aria-labelledby="to-come">
        {turns.map(({ turn, offers }) => {
          const names = listed(
            offers.map(({ name }) => name),
            'disjunction',
          );
          return (
            <li key={turn} title={t`Turn ${turn}: ${names}`}>
              <span class="visually-hidden">{t`Turn ${turn}: ${names}`}</span>
              <span aria-hidden="true">{turn}</span>
              {offers.map(({ code }, index) => (
                <TileArt key={index} code={code} city={picture} />
              ))}
            </li>
          );
        })}
        {Array.from({ length: most - turns.length }, (_, index) => (
          <li key={`played ${index}`} aria-hidden="true" />
        ))}
      </ol>
    </section>
  );
}
