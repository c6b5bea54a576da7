// Starting from a typed or pasted position. The box takes room only when it is asked for.
import type { VNode } from 'preact';
import type { ConnectFourOptions } from '../../engine/connect-four/options';
import { t } from '../../engine/words';
import { Button } from '../controls/button';
import { Field } from '../controls/field';

/** Asks for the box. */
export function PositionButton({ onPress }: { onPress(): void }): VNode {
  return (
    <Button hotkey="P" look="quiet" onPress={onPress}>
      {t`Play from a position`}
    </Button>
  );
}

/** Starts a game from the position, with these options. */
export function PositionField(props: { game: string; options: ConnectFourOptions; onClose(): void }): VNode {
  const { game, options, onClose } = props;
  return (
    <Field
      label={t`Play from a position`}
      action={t`Set up`}
      placeholder={t`Such as 4453`}
      intentFor={(position) => ({ type: 'start', game, options, position })}
      onAccepted={onClose}
      onCancel={onClose}
    />
  );
}
