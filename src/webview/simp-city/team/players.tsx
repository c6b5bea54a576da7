// The players, each with the reader's wins and losses against them, and the dialog that corrects one.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type * as Table from '../../../engine/simp-city/team/team';
import { formatPlayer, type Teammate } from '../../../engine/simp-city/team/week';
import { plural, t } from '../../../engine/words';
import type { Intent } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { Dropdown } from '../../controls/choice';
import { send } from '../../shell/host';
import { PlayerName } from './player-name';
import { NamePrompt } from './prompt';
import { tallyOf } from '../../game-screen/verdict';

const SELF: typeof Table.SELF = 'self';
const resultsInWords = (count: number): string => plural(count, t`${count} result`, t`${count} results`);

const recordOf = (each: Teammate): string =>
  each.wins + each.losses + each.draws > 0 ? tallyOf(each) : t`No day in common`;

/** A button for each player. */
export function Players({ players }: { players: readonly Teammate[] }): VNode {
  const [open, setOpen] = useState<Teammate>();
  return (
    <section class="team-whole stack">
      <h2>{t`You against each player`}</h2>
      <ul class="team-grid" data-list>
        {players.map((player) => (
          <li key={player.who.key}>
            <button class="team-row card" onClick={() => setOpen(player)}>
              <PlayerName {...player.who} /> <span class="team-note">{recordOf(player)}</span>
            </button>
          </li>
        ))}
      </ul>
      <p class="team-note">{t`Choose a player to rename, merge or remove them.`}</p>
      {open && <Corrections players={players} player={open} onClose={() => setOpen(undefined)} />}
    </section>
  );
}

function Corrections(props: { players: readonly Teammate[]; player: Teammate; onClose(): void }): VNode {
  const { players, player, onClose } = props;
  const { key, name } = player.who;
  const others = players
    .filter(({ who }) => who.key !== key)
    .map(({ who, results }) => {
      return { value: who.key, label: `${formatPlayer(who)} (${resultsInWords(results)})` };
    });
  const options = [...others, { value: SELF, label: t`You` }];
  const [into, setInto] = useState(options[0].value);
  // The host asks before either, in a dialog of its own.
  const ask = (intent: Intent) => (): void => (onClose(), send(intent));
  return (
    <NamePrompt
      title={formatPlayer(player.who)}
      text={t`You have ${resultsInWords(player.results)} from this player.`}
      label={t`Player’s name`}
      action={t`Rename`}
      initialText={name ?? ''}
      intentFor={(text) => ({ type: 'renamePlayer', player: key, text })}
      onClose={onClose}
    >
      <div class="team-merge">
        <Dropdown<string> label={t`Same as`} value={into} options={options} onChange={setInto} />
        <Button onPress={ask({ type: 'mergePlayer', player: key, into })}>{t`Merge`}</Button>
      </div>
      <Button onPress={ask({ type: 'removePlayer', player: key })}>{t`Remove player`}</Button>
    </NamePrompt>
  );
}
