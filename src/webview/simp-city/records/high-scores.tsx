// The high scores and statistics of each rule set, and of the islands together.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { HighScore, ScoresScreen } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { Field } from '../../controls/field';
import { Dropdown } from '../../controls/toolkit';
import { BackButton, Page } from '../../screens/page';
import { send, sender } from '../../shell/host';
import { CityPicture } from '../board/city-picture';
import { gapInWords, signed, Stars } from '../ending/stars';
import { Figures, Streak } from './statistics';
import './records.css';

const Name = ({ entry }: { entry: HighScore }): VNode =>
  entry.name === null ? (
    <span class="player-name soft">No name</span>
  ) : (
    <bdi class="player-name">{entry.name}</bdi>
  );

/** The top ten, beside the city of the entry that is open. */
export function HighScores({ screen }: { screen: ScoresScreen }): VNode {
  const { ruleSets, ruleSet, highScores } = screen;
  const [openId, setOpenId] = useState<string>();
  const open = highScores.find(({ id }) => id === openId) ?? highScores.at(0);
  return (
    <Page scene="scores" title="High scores" corner={<BackButton isHome={!open} />} class="records">
      <div class="stack">
        <Dropdown
          key={ruleSets.length}
          label="Rules"
          value={ruleSet}
          options={ruleSets.map(({ key, name }) => ({ value: key, label: name }))}
          onChange={(key) => send({ type: 'go', to: { name: 'scores', ruleSet: key } })}
        />
        {!open && (
          <p class="card">
            No ranked games yet. Finish a city without undo or hints, and it will stand here.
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
                <span class="soft date">{entry.date}</span>{' '}
                {entry.rating && <Stars count={entry.rating.stars} />}{' '}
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
        <figure class="stack final-city" style={{ '--ratio': open.picture.width / open.picture.height }}>
          <CityPicture picture={open.picture} hasPoints />
          <figcaption aria-live="polite">
            <Name entry={open} /> scored <strong>{open.score}</strong>
            {open.rating && `, ${gapInWords(open.score - open.rating.par).toLowerCase()},`} on{' '}
            {screen.isAgainstPar && `${open.ruleSetName}, `}deal <code class="game-code">{open.code}</code>
          </figcaption>
        </figure>
      )}
      <div class="stack records-summary">
        {open && <Figures statistics={screen.statistics} />}
        <Streak daily={screen.daily} />
        <div class="row">
          <Button look="quiet" onPress={sender({ type: 'exportRecords' })}>
            Export records…
          </Button>
          <Button look="quiet" onPress={sender({ type: 'importRecords' })}>
            Import records…
          </Button>
          <Button icon="trash" look="quiet" onPress={sender({ type: 'clearRecords' })}>
            Clear records…
          </Button>
        </div>
      </div>
    </Page>
  );
}

/** Names the open entry, and every later score. */
function NameChange({ entry, lastName }: { entry: HighScore | undefined; lastName: string }): VNode | null {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  if (!entry && !lastName) return null;
  return isOpen ? (
    <Field
      label={entry ? 'Your name, for this score and later ones' : 'Your name, for later scores'}
      action="Save"
      initialText={entry?.name ?? lastName}
      keepsLayout
      intentFor={(text) => ({ type: 'name', text, id: entry?.id })}
      onAccepted={close}
      onCancel={close}
    />
  ) : (
    <div>
      <Button hotkey="N" look="quiet" onPress={() => setOpen(true)}>
        {entry?.name === null ? 'Add your name' : 'Change name'}
      </Button>
    </div>
  );
}
