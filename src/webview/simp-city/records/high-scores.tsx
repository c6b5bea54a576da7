// The high scores of each rule set, and of the islands together.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { signed, t } from '../../../engine/words';
import { rich } from '../../controls/rich';
import type { HighScore, ScoresScreen } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { Field } from '../../controls/field';
import { RecordsPage } from '../../screens/records-page';
import { CityPicture } from '../board/city-picture';
import { RatedStars } from '../ending/stars';
import { TableChoice } from './table-choice';
import './records.css';

const Name = ({ entry }: { entry: HighScore }): VNode =>
  entry.name === null ? (
    <span class="player-name soft">{t`No name`}</span>
  ) : (
    <bdi class="player-name">{entry.name}</bdi>
  );

/** The top ten, beside the city of the entry that is open. */
export function HighScores({ screen }: { screen: ScoresScreen }): VNode {
  const { highScores } = screen;
  const [openId, setOpenId] = useState<string>();
  const open = highScores.find(({ id }) => id === openId) ?? highScores.at(0);
  return (
    <RecordsPage scene="scores" class="records" isEmpty={!open}>
      <div class="stack">
        <TableChoice screen={screen} />
        {!open && (
          <p class="card">
            {t`No ranked games yet. Finish a city without undo or hints, and it will stand here.`}
          </p>
        )}
        <ol class="top-ten" data-list>
          {highScores.map((entry, index) => (
            <li key={entry.id}>
              <Button
                look="quiet"
                class={entry === open ? 'is-open' : ''}
                isHome={index === 0}
                onPress={() => setOpenId(entry.id)}
              >
                <span class="rank">{index + 1}</span> <Name entry={entry} />{' '}
                <span class="soft date">{entry.date}</span> <RatedStars rating={entry.rating} />{' '}
                <strong>
                  {screen.isAgainstPar && entry.rating ? signed(entry.score - entry.rating.par) : entry.score}
                </strong>
              </Button>
            </li>
          ))}
        </ol>
        <NameChange entry={open} lastName={screen.lastName} />
      </div>
      {open && (
        <figure
          class="stack final-city"
          style={{ '--ratio': (open.picture.width + 0.5) / (open.picture.height + 0.55) }}
        >
          <CityPicture picture={open.picture} hasPoints />
          <figcaption aria-live="polite">
            {rich`${(<Name entry={open} />)} scored ${(<strong>{open.score}</strong>)}.`}{' '}
            {open.rating && t`Par was ${open.rating.par}.`} {screen.isAgainstPar && `${open.ruleSetName} · `}
            {open.code && <code class="game-code">{open.code}</code>}
          </figcaption>
        </figure>
      )}
    </RecordsPage>
  );
}

/** Names the open entry, and every later score. */
function NameChange({ entry, lastName }: { entry: HighScore | undefined; lastName: string }): VNode | null {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  if (!entry && !lastName) return null;
  return isOpen ? (
    <Field
      label={entry ? t`Your name, for this score and later ones` : t`Your name, for later scores`}
      action={t`Save`}
      initialText={entry?.name ?? lastName}
      keepsLayout
      intentFor={(text) => ({ type: 'name', text, id: entry?.id })}
      onAccepted={close}
      onCancel={close}
    />
  ) : (
    <div>
      <Button hotkey="N" look="quiet" onPress={() => setOpen(true)}>
        {entry?.name === null ? t`Add your name` : t`Change name`}
      </Button>
    </div>
  );
}
