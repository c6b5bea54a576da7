// A short tip for a new player, shown on the first turn on which it is true.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { CityView } from '../../../engine/simp-city/view/view';
import { Icon } from '../../controls/icon';
import { useRemembered } from '../../shell/use-remembered';
import { sendFromGame } from '../../game-screen/game-layout';

/** Each tip stays for one turn, and comes once in a game. */
export function Tip({ game, view: { tips, turn } }: { game: string; view: CityView }): VNode | null {
  const [turnsShown, setTurnsShown] = useRemembered<Record<string, number | undefined>>('tips', game, {});
  const tip = tips.find(({ id }) => turnsShown[id] === turn) ?? tips.find(({ id }) => !turnsShown[id]);
  useLayoutEffect(() => void (tip && setTurnsShown({ ...turnsShown, [tip.id]: turn })), [tip?.id]);
  if (!tip) return null;
  return (
    <p class="tip" role="status">
      <Icon name="hint" /> {tip.text}{' '}
      <button type="button" class="link" onClick={() => sendFromGame({ type: 'dismissTips' })}>
        No more tips
      </button>
    </p>
  );
}
