// The end of a game with two sides.
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../engine/words';
import type { RatedLevel, GameScreen } from '../../extension/protocol';
import { Button } from '../controls/button';
import { ReviewButton } from '../review/route';
import { sender } from '../shell/host';

interface VerdictProps {
  readonly screen: GameScreen;
  readonly title: ComponentChildren;
  readonly children?: ComponentChildren;
  /** More buttons, after Rematch and Review. */
  readonly buttons?: ComponentChildren;
}

/** "3 won, 1 drawn, 2 lost". */
export function tallyOf({ wins, draws, losses }: Pick<RatedLevel, 'wins' | 'draws' | 'losses'>): string {
  return draws > 0 ? t`${wins} won, ${draws} drawn, ${losses} lost` : t`${wins} won, ${losses} lost`;
}

/** Who won, how it counts, and what to do next. */
export function Verdict({ screen, title, children, buttons }: VerdictProps): VNode {
  const level = screen.levels.find(({ id }) => id === screen.level);
  const { suggestion } = screen;
  return (
    <section class="card is-highlighted verdict has-two-sides">
      <h2>{title}</h2>
      {level && !suggestion && (
        <p class="soft">{screen.practice ?? t`Against ${level.name}: ${tallyOf(level)}.`}</p>
      )}
      {suggestion && <p class="soft">{suggestion.message}</p>}
      {children}
      <div class="next-steps" data-list>
        <Button hotkey="N" look="primary" onPress={sender({ type: 'rematch' })}>
          {t`Rematch`}
        </Button>
        <ReviewButton />
        {buttons}
        <Button hotkey="O" onPress={sender({ type: 'go', to: { name: 'setup', game: screen.game } })}>
          {t`Options`}
        </Button>
      </div>
    </section>
  );
}
