// Battleship's set-up page: the opponent, the fleet and whether ships may touch.
import type { VNode } from 'preact';
import type { BattleshipTypes } from '../../engine/battleship/game';
import type { FleetId, ShipType } from '../../engine/battleship/options';
import { series, t } from '../../engine/words';
import type { SetupScreen } from '../../extension/protocol';
import { Radios } from '../controls/choice';
import { Checkbox } from '../controls/toolkit';
import { Page } from '../screens/page';
import { OpponentChoice, StartButtons, useOptions } from '../screens/setup-parts';
import { ShipIcon } from './ship-art';

/** The fleets on offer. */
export const fleetIds = ({ names }: BattleshipTypes['guide']): FleetId[] => Object.keys(names) as FleetId[];

/** A fleet's name with its grid, such as "Quick, 7×7". */
export function fleetTitle({ names, seas }: BattleshipTypes['guide'], id: FleetId): string {
  return series(names[id], `${seas[id].width}×${seas[id].height}`);
}

/** The ships of a fleet, afloat on a patch of sea. */
export function FleetPicture({ fleet }: { fleet: readonly ShipType[] }): VNode {
  return (
    <ul class="fleet-picture">
      {fleet.map((ship, index) => (
        <li key={index}>
          <ShipIcon ship={ship} /> {ship.name} ({ship.size})
        </li>
      ))}
    </ul>
  );
}

/** Starts from the last choice. */
export function BattleshipSetup({ screen }: { screen: SetupScreen<BattleshipTypes> }): VNode {
  const [options, setOptions] = useOptions(screen);
  return (
    <Page scene="battleship setup" title={t`Battleship`} class="stack narrow-page">
      <OpponentChoice
        levels={screen.levels}
        value={options.opponent}
        onChange={(opponent) => setOptions({ ...options, opponent })}
      />
      <Radios
        label={t`Fleet`}
        options={fleetIds(screen.guide).map((id) => ({ value: id, label: fleetTitle(screen.guide, id) }))}
        value={options.fleet}
        onChange={(fleet) => setOptions({ ...options, fleet })}
      />
      <FleetPicture fleet={screen.guide.fleets[options.fleet]} />
      <Checkbox
        isChecked={options.noTouching ?? false}
        onChange={(noTouching) => setOptions({ ...options, noTouching })}
      >
        <strong>{t`No touching`}</strong>{' '}
        <span class="soft">{t`Ships may not share a side or a corner.`}</span>
      </Checkbox>
      <StartButtons game={screen.game} options={options} />
    </Page>
  );
}
