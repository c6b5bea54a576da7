// The standings on one deal: as a list, and as a screen where any result opens beside the player's city.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Row } from '../../../engine/simp-city/team/week';
import type { Picture } from '../../../engine/simp-city/view/view';
import { plural, t } from '../../../engine/words';
import type { Intent, Standings, StandingsScreen } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { Page } from '../../screens/page';
import { sender } from '../../shell/host';
import { CityPicture } from '../board/city-picture';
import { RatedStars } from '../ending/stars';
import { PlayerName } from './player-name';
import { NamePrompt } from './prompt';

/** Opens a deal's standings, with one result chosen. */
export const toStandings = (code: string, rival?: string, own?: string): Intent => ({
  type: 'go',
  to: { name: 'standings', code, rival, own },
});

interface ListProps {
  readonly standings: Standings;
  readonly chosen?: string | null;
  readonly own?: string;
}

/** A button for each result. They are the browser's own, as fifty of the toolkit's are slow to draw. */
export function StandingsList({ standings: { code, rows, unlisted }, chosen, own }: ListProps): VNode {
  return (
    <>
      <ol>
        {rows.map((row) => (
          <li key={row.id}>
            <button
              class={row.id === chosen ? 'team-row is-chosen' : 'team-row'}
              aria-current={row.id === chosen}
              onClick={sender(toStandings(code, row.id, own))}
            >
              <span class={row.place === 1 ? 'team-place is-first' : 'team-place'}>{row.place ?? '–'}</span>{' '}
              <PlayerName {...row.who} /> {row.isPractice && <span class="team-note">{t`Practice`}</span>}{' '}
              <RatedStars rating={row.rating} /> <strong class="team-score">{row.score}</strong>
            </button>
          </li>
        ))}
      </ol>
      {unlisted > 0 && <p class="soft">{t`${unlisted} more`}</p>}
    </>
  );
}

/** Two cities, with the squares on which they differ ringed. */
function SideBySide({ cities, rows }: { cities: readonly Picture[]; rows: readonly Row[] }): VNode {
  const [{ tiles, width, height }, other] = cities;
  const differs = tiles.map((tile, square) => tile?.code !== other.tiles[square]?.code);
  const count = differs.filter(Boolean).length;
  return (
    <div class="team-pair" style={{ '--shape': width / height }}>
      {rows.map(({ who, score }, side) => (
        <figure key={side}>
          <figcaption>
            <PlayerName {...who} /> <strong class="team-score">{score}</strong>
          </figcaption>
          <CityPicture picture={cities[side]} hasPoints />
          <div class="island picture-surface team-marks" style={{ '--columns': width }}>
            <div class="picture-squares">
              {differs.map((isMarked, square) => (
                <div key={square} class={isMarked ? 'is-different' : ''} />
              ))}
            </div>
          </div>
        </figure>
      ))}
      <p class="team-note">
        {plural(count, t`The cities differ on ${count} square.`, t`The cities differ on ${count} squares.`)}
      </p>
    </div>
  );
}

/** The Standings screen. */
export function StandingsPage({ screen }: { screen: StandingsScreen }): VNode {
  const { route, title, rows, finished, cities } = screen;
  const [isNaming, setNaming] = useState(false);
  const own = rows.find(({ id }) => id === finished);
  const chosen = rows.find(({ id }) => id === screen.chosen);
  const best = rows.find(({ place, who }) => place && !who.isOwn);
  const close = (): void => setNaming(false);
  return (
    <Page scene="standings" title={t`Standings`} class={cities ? 'team-columns is-compared' : 'team-columns'}>
      <section class="team-section" data-list>
        <div class="team-heading">
          <h2>{title}</h2>
          {!own && (
            <Button
              hotkey="Enter"
              look="primary"
              isHome
              onPress={sender({ type: 'playCode', text: route.code })}
            >
              {best ? t`Beat ${best.score}` : t`Play`}
            </Button>
          )}
        </div>
        <StandingsList standings={screen} chosen={screen.chosen} own={route.own} />
        <div class="team-actions">
          {own && (
            <Button hotkey="O" look="quiet" isHome onPress={sender({ type: 'openResult', id: own.id })}>
              {t`Your result`}
            </Button>
          )}
          <Button hotkey="T" look="quiet" onPress={sender({ type: 'go', to: { name: 'team' } })}>
            {t`Team`}
          </Button>
          {chosen && (
            <>
              <Button hotkey="N" look="quiet" onPress={() => setNaming(true)}>
                {t`Name result`}
              </Button>
              <Button hotkey="X" look="quiet" onPress={sender({ type: 'removeResult', id: chosen.id })}>
                {t`Remove result`}
              </Button>
            </>
          )}
        </div>
      </section>
      {cities && own && chosen && <SideBySide cities={cities} rows={[own, chosen]} />}
      {!own && (
        <p class="team-section is-wide team-empty">{t`The cities stay hidden until you have finished this deal.`}</p>
      )}
      {isNaming && chosen && (
        <NamePrompt
          title={t`Who scored this ${chosen.score}?`}
          text={t`The result goes to the player with that name, or else to a new one.`}
          label={t`Player’s name`}
          action={t`Save`}
          initialText={chosen.who.name ?? ''}
          intentFor={(text) => ({ type: 'nameResult', id: chosen.id, text })}
          onAccepted={close}
          onCancel={close}
        />
      )}
    </Page>
  );
}
