// Connect Four's set-up page: the opponent, the colours and who starts.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ConnectFourTypes } from '../../engine/connect-four/game';
import type { Colour, ConnectFourOptions } from '../../engine/connect-four/options';
import type { Seat } from '../../engine/game';
import type { SetupScreen } from '../../extension/protocol';
import { Field } from '../controls/field';
import { Radios } from '../controls/toolkit';
import { Page } from '../screens/page';
import { isFriend, OpponentChoice, StartButtons } from '../screens/setup-parts';
import { Disc } from './disc';
import { playerName } from './wording';

const SEATS = [0, 1] as const;

/** Starts a game from a pasted position. */
export function PositionField({ game, options }: { game: string; options: ConnectFourOptions }): VNode {
  return (
    <Field
      label="Play from a position"
      action="Set up"
      placeholder="Columns played, such as 4453"
      intentFor={(position) => ({ type: 'start', game, options, position })}
    />
  );
}

/** Starts from the last choice. */
export function ConnectFourSetup({ screen }: { screen: SetupScreen<ConnectFourTypes> }): VNode {
  const [options, setOptions] = useState(screen.options);
  const colours = screen.guide.colours.map((colour) => ({
    value: colour,
    label: (
      <span class="row">
        <Disc colour={colour} /> {colour}
      </span>
    ),
  }));

  /** Taking the other player's colour swaps the two. */
  function chooseColour(seat: Seat, colour: Colour): void {
    const [first, second] = SEATS.map((each) =>
      each === seat
        ? colour
        : options.colours[each] === colour
          ? options.colours[seat]
          : options.colours[each],
    );
    setOptions({ ...options, colours: [first, second] });
  }

  return (
    <Page scene="connect-four setup" title="Connect Four" class="stack narrow-page">
      <OpponentChoice
        levels={screen.levels}
        value={options.opponent}
        onChange={(opponent) => setOptions({ ...options, opponent })}
      />
      {SEATS.map((seat) => (
        <Radios
          key={seat}
          label={
            seat === 0 && !isFriend(options.opponent)
              ? 'Your colour'
              : `${playerName(options, seat)}’s colour`
          }
          options={colours}
          value={options.colours[seat]}
          onChange={(colour) => chooseColour(seat, colour)}
        />
      ))}
      <Radios
        label="Who starts"
        options={SEATS.map((seat) => ({ value: seat, label: playerName(options, seat) }))}
        value={options.starter}
        onChange={(starter) => setOptions({ ...options, starter })}
      />
      <StartButtons game={screen.game} options={options} />
      <div class="card">
        <PositionField game={screen.game} options={options} />
      </div>
    </Page>
  );
}
