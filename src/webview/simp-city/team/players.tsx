// The players, each with the reader's wins and losses against them, and the dialog that corrects one.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../engine/words';
import type { Intent, Teammate, TeamScreen } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { Dropdown } from '../../controls/toolkit';
import { send } from '../../shell/host';
import { labelOf, PlayerName } from './player-name';
import { NamePrompt } from './prompt';

function recordOf({ wins, losses, draws }: Teammate): string {
  if (wins + losses + draws === 0) return 'No day in common';
  return draws > 0 ? `Won ${wins}, lost ${losses}, drew ${draws}` : `Won ${wins}, lost ${losses}`;
}

/** A button for each player. */
export function Players({ screen }: { screen: TeamScreen }): VNode {
  const [open, setOpen] = useState<Teammate>();
  return (
    <>
      <ul class="team-grid" data-list>
        {screen.players.map((player) => (
          <li key={player.key}>
            <button class="team-row is-card" onClick={() => setOpen(player)}>
              <PlayerName name={player.name} /> <span class="team-note">{recordOf(player)}</span>
            </button>
          </li>
        ))}
      </ul>
      <p class="team-note">Choose a player to rename, merge or remove them.</p>
      {open && <Corrections screen={screen} player={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}

function Corrections({
  screen: { players, self },
  player: { key, name, results },
  onClose,
}: {
  screen: TeamScreen;
  player: Teammate;
  onClose(): void;
}): VNode {
  const options = [
    ...players
      .filter((other) => other.key !== key)
      .map((other) => ({
        value: other.key,
        label: `${labelOf(other)} (${counted(other.results, 'result')})`,
      })),
    { value: self, label: 'You' },
  ];
  const [into, setInto] = useState(options[0].value);
  // The host asks before either, in a dialog of its own.
  const ask = (intent: Intent) => (): void => (onClose(), send(intent));
  return (
    <NamePrompt
      title={labelOf({ name })}
      text={`You have ${counted(results, 'result')} from this player.`}
      label="Player’s name"
      action="Rename"
      initialText={name ?? ''}
      intentFor={(text) => ({ type: 'renamePlayer', player: key, text })}
      onAccepted={onClose}
      onCancel={onClose}
    >
      <div class="team-merge">
        <Dropdown<string> label="Same as" value={into} options={options} onChange={setInto} />
        <Button onPress={ask({ type: 'mergePlayer', player: key, into })}>Merge</Button>
      </div>
      <Button onPress={ask({ type: 'removePlayer', player: key })}>Remove player</Button>
    </NamePrompt>
  );
}
