// Battleship's set-up page: the opponent and the fleet.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BattleshipTypes } from '../../engine/battleship/game';
import type { FleetId, ShipType } from '../../engine/battleship/options';
import type { SetupScreen } from '../../extension/protocol';
import { Radios } from '../controls/toolkit';
import { Page } from '../screens/page';
import { OpponentChoice, StartButtons } from '../screens/setup-parts';
import { ShipIcon } from './ship-art';

export const FLEET_NAMES: Record<FleetId, string> = { standard: 'Standard', tabletop: 'Tabletop' };
export const FLEET_IDS = Object.keys(FLEET_NAMES) as FleetId[];

/** The ships of a fleet, afloat on a patch of sea. */
export function FleetPicture({ fleet }: { fleet: readonly ShipType[] }): VNode {
  return (
    <ul class="fleet-picture">
      {fleet.map((ship) => (
        <li key={ship.name}>
          <ShipIcon ship={ship} /> {ship.name} ({ship.size})
        </li>
      ))}
    </ul>
  );
}

/** Starts from the last choice. */
export function BattleshipSetup({ screen }: { screen: SetupScreen<BattleshipTypes> }): VNode {
  const [options, setOptions] = useState(screen.options);
  return (
    <Page scene="battleship setup" title="Battleship" class="stack narrow-page">
      <OpponentChoice
        levels={screen.levels}
        value={options.opponent}
        onChange={(opponent) => setOptions({ ...options, opponent })}
      />
      <Radios
        label="Fleet"
        options={FLEET_IDS.map((id) => ({ value: id, label: FLEET_NAMES[id] }))}
        value={options.fleet}
        onChange={(fleet) => setOptions({ ...options, fleet })}
      />
      <FleetPicture fleet={screen.guide.fleets[options.fleet]} />
      <StartButtons game={screen.game} options={options} />
    </Page>
  );
}
