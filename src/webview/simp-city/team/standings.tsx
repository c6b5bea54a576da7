// The standings on one deal: as a list, and as a screen where any result opens beside the player's city.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Row } from '../../../engine/simp-city/team/week';
import type { Picture } from '../../../engine/simp-city/view/view';
import { t } from '../../../engine/words';
import type { Intent, Standings, StandingsScreen } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { Page } from '../../screens/page';
import { sender } from '../../shell/host';
import { CityPicture } from '../board/city-picture';
import { RatedStars } from '../ending/stars';
import { PlayerName } from './player-name';
import { NamePrompt } from './prompt';

const HIDDEN = t`The cities stay hidden until you have finished this deal.`;

/** Opens a deal's standings, with one result chosen. */
export function toStandings(code: string, rival?: string, own?: string): Intent {
  return { type: 'go', to: { name: 'standings', code, rival, own } };
}

/** A button for each result. They are the browser's own, as fifty of the toolkit's are slow to draw. */
export function StandingsList({ standings }: { standings: Standings & Partial<StandingsScreen> }): VNode {
  const { code, title, rows, unlisted, chosen, own } = standings;
  const items = rows.map(({ id, who, place, isPractice, rating, score }) => (
    <li key={id}>
      <button
        class="team-row"
        aria-current={id === chosen?.id}
        onClick={sender(toStandings(code, id, own?.id))}
      >
        <span class={place === 1 ? 'team-place is-first' : 'team-place'}>{place ?? '–'}</span>{' '}
        <PlayerName {...who} /> {isPractice && <span class="team-note">{t`Practice`}</span>}{' '}
        <RatedStars rating={rating} /> <strong class="team-score">{score}</strong>
      </button>
    </li>
  ));
  return (
    <>
      <h2 class="team-note">{title}</h2>
      <ol>{items}</ol>
      {unlisted > 0 && <p class="soft">{t`${unlisted} more`}</p>}
    </>
  );
}

/** A city, with a ring on each square that the other has built differently, and the rest dimmed. */
function Side({ row, city, other }: { row: Row; city: Picture; other: Picture }): VNode {
  const marks = city.tiles.map((tile, at) => (
    <div key={at} class={tile?.code === other.tiles[at]?.code ? (tile ? 'is-same' : '') : 'is-different'} />
  ));
  return (
    <figure>
      <figcaption>
        <PlayerName {...row.who} /> <strong class="team-score">{row.score}</strong>
      </figcaption>
      <CityPicture picture={city} hasPoints />
      <div class="island picture-surface" style={{ '--columns': city.width }}>
        <div class="picture-squares">{marks}</div>
      </div>
    </figure>
  );
}

/** The Standings screen. */
export function StandingsPage({ screen }: { screen: StandingsScreen }): VNode {
  const { code, rows, own, chosen, cities } = screen;
  const [isNaming, setNaming] = useState(false);
  const best = rows.find(({ place, who }) => place && !who.isOwn);
  const button = (hotkey: string, label: string, onPress: () => void): VNode => (
    <Button
      hotkey={hotkey}
      look={hotkey === 'Enter' ? 'primary' : 'quiet'}
      isHome={/Enter|O/.test(hotkey)}
      onPress={onPress}
    >
      {label}
    </Button>
  );
  return (
    <Page scene="standings" title={t`Standings`} class="team-standings">
      {cities && own && chosen && (
        <div class="team-pair" style={{ '--shape': cities[0].width / cities[0].height }}>
          <Side row={own} city={cities[0]} other={cities[1]} />
          <Side row={chosen} city={cities[1]} other={cities[0]} />
        </div>
      )}
      <section class="stack" data-list>
        <div class="spread">
          <p class="team-note">{own ? cities && t`The squares that differ are ringed.` : HIDDEN}</p>
          {own
            ? button('O', t`Your result`, sender({ type: 'openResult', id: own.id }))
            : button(
                'Enter',
                best ? t`Beat ${best.score}` : t`Play`,
                sender({ type: 'playCode', text: code }),
              )}
        </div>
        <StandingsList standings={screen} />
        <div class="row">
          {button('T', t`Team`, sender({ type: 'go', to: { name: 'team' } }))}
          {chosen && button('N', t`Name result`, () => setNaming(true))}
          {chosen && button('X', t`Remove result`, sender({ type: 'removeResult', id: chosen.id }))}
        </div>
      </section>
      {isNaming && chosen && (
        <NamePrompt
          title={t`Who scored this ${chosen.score}?`}
          text={t`The result goes to the player with that name, or else to a new one.`}
          label={t`Player’s name`}
          action={t`Save`}
          initialText={chosen.who.name ?? ''}
          intentFor={(text) => ({ type: 'nameResult', id: chosen.id, text })}
          onClose={() => setNaming(false)}
        />
      )}
    </Page>
  );
}
