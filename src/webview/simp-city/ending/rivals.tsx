// Rivals: two cities side by side, and the standings on a deal.
import type { ComponentChildren, VNode } from 'preact';
import type { StandingsRow, StandingsScreen } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { BackButton, Page } from '../../screens/page';
import { sender } from '../../shell/host';
import { CityPicture } from '../board/city-picture';
import { RatedStars } from './stars';
import '../records/records.css';
import './rivals.css';

/** A sender's name, which is untrusted text. */
export function RivalName({ name }: { name: string | null }): VNode {
  return <bdi class="player-name">{name ?? 'Your rival'}</bdi>;
}

interface Side {
  readonly score: number;
  readonly city: ComponentChildren;
}

/** The player's city and a rival's. */
export function SideBySide({ ours, theirs, name }: { ours: Side; theirs: Side; name: string | null }): VNode {
  return (
    <div class="side-by-side">
      {[ours, theirs].map((side, index) => (
        <figure key={index}>
          {side.city}
          <figcaption>
            {side === ours ? 'You' : <RivalName name={name} />} <strong>{side.score}</strong>
          </figcaption>
        </figure>
      ))}
    </div>
  );
}

/** Everyone's score on one deal. Once the player has finished it, any rival's city can be put beside theirs. */
export function Standings({
  screen: { route, title, rows, unlisted, cities },
}: {
  screen: StandingsScreen;
}): VNode {
  const own = rows.find(({ isOwn }) => isOwn);
  const rival = rows.find(({ id }) => id === cities?.rival);
  return (
    <Page scene="standings" title="Standings" corner={<BackButton />} class="records standings">
      <div class="stack">
        <div class="spread">
          <h2>{title}</h2>
          {own ? (
            <Button hotkey="O" isHome onPress={sender({ type: 'openResult', id: own.id })}>
              Your result
            </Button>
          ) : (
            <Button
              hotkey="Enter"
              look="primary"
              isHome
              onPress={sender({ type: 'playCode', text: route.code })}
            >
              Beat {rows.at(0)?.score ?? 'it'}
            </Button>
          )}
        </div>
        <ol class="top-ten" data-list>
          {rows.map((row) => (
            <li key={row.id}>
              {cities && !row.isOwn ? (
                <Button
                  look="quiet"
                  class={row === rival ? 'is-open' : ''}
                  onPress={sender({ type: 'go', to: { ...route, rival: row.id } })}
                >
                  <Row row={row} />
                </Button>
              ) : (
                <div class="button-face plain-row">
                  <Row row={row} />
                </div>
              )}
            </li>
          ))}
        </ol>
        {unlisted > 0 && <p class="soft">And {unlisted} more.</p>}
      </div>
      {cities && own && rival ? (
        <SideBySide
          ours={{ score: own.score, city: <CityPicture picture={cities.ours} hasPoints /> }}
          theirs={{ score: rival.score, city: <CityPicture picture={cities.theirs} hasPoints /> }}
          name={rival.name}
        />
      ) : (
        !own && (
          <p class="card soft">
            Each score is the one that its moves make. The cities stay hidden until you have finished this
            deal.
          </p>
        )
      )}
    </Page>
  );
}

function Row({ row }: { row: StandingsRow }): VNode {
  return (
    <>
      <span class="rank">{row.place}</span>{' '}
      {row.isOwn ? <b class="player-name">You</b> : <RivalName name={row.name} />}{' '}
      {row.isPractice && <span class="tag">Practice</span>} <RatedStars rating={row.rating} />{' '}
      <strong>{row.score}</strong>
    </>
  );
}
