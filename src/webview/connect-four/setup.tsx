// Connect Four's set-up page: the opponent, the colours and who starts.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ConnectFourTypes } from '../../engine/connect-four/game';
import type { Colour } from '../../engine/connect-four/options';
import type { Seat } from '../../engine/game';
import type { SetupScreen } from '../../extension/protocol';
import { Radios } from '../controls/choice';
import { Page } from '../screens/page';
import { OpponentChoice, StartButtons, useOptions } from '../screens/setup-parts';
import { Disc } from './disc';
import { PositionButton, PositionField } from './position';
import { computerLevel, playerName, SEATS } from '../../engine/opponent';
import { COLOUR_NAMES } from '../../engine/connect-four/colour-names';
import { t } from '../../engine/words';

/** Starts from the last choice. */
export function ConnectFourSetup({ screen }: { screen: SetupScreen<ConnectFourTypes> }): VNode {
  const [options, setOptions] = useOptions(screen);
  const [isEnteringPosition, setEnteringPosition] = useState(false);
  const colours = screen.guide.colours.map((colour) => ({
    value: colour,
    label: (
      <span class="row">
        <Disc colour={colour} /> {COLOUR_NAMES[colour]}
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
    <Page scene="connect-four setup" title={t`Connect Four`} class="stack narrow-page">
      <OpponentChoice
        levels={screen.levels}
        value={options.opponent}
        onChange={(opponent) => setOptions({ ...options, opponent })}
      />
      {SEATS.map((seat) => (
        <Radios
          key={seat}
          label={
            seat === 0 && computerLevel(options) ? t`Your colour` : t`${playerName(options, seat)}’s colour`
          }
          options={colours}
          value={options.colours[seat]}
          onChange={(colour) => chooseColour(seat, colour)}
        />
      ))}
      <Radios
        label={t`Who starts`}
        options={SEATS.map((seat) => ({ value: seat, label: playerName(options, seat) }))}
        value={options.starter}
        onChange={(starter) => setOptions({ ...options, starter })}
      />
      {isEnteringPosition ? (
        <PositionField game={screen.game} options={options} onClose={() => setEnteringPosition(false)} />
      ) : (
        <StartButtons game={screen.game} options={options}>
          <PositionButton onPress={() => setEnteringPosition(true)} />
        </StartButtons>
      )}
    </Page>
  );
}
