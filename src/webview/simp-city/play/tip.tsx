// A short tip for a new player, shown on the first turn on which it is true.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { CityTypes } from '../../../engine/simp-city/game';
import { t } from '../../../engine/words';
import type { GameScreen } from '../../../extension/protocol';
import { useRemembered } from '../../shell/use-remembered';
import { sendFromGame } from '../../game-screen/play-move';

/** Each tip stays for one turn, and comes once in a game. */
export function useTip({ id: game, view, showsTips }: GameScreen<CityTypes>): VNode | null {
  const { turn } = view;
  const tips = showsTips ? view.tips : [];
  const [turnsShown, setTurnsShown] = useRemembered<Record<string, number | undefined>>('tips', game, {});
  const tip = tips.find(({ id }) => turnsShown[id] === turn) ?? tips.find(({ id }) => !turnsShown[id]);
  useLayoutEffect(() => void (tip && setTurnsShown({ ...turnsShown, [tip.id]: turn })), [tip?.id]);
  if (!tip) return null;
  return (
    <>
      {tip.text}{' '}
      <button type="button" class="link" onClick={() => sendFromGame({ type: 'dismissTips' })}>
        {t`No more tips`}
      </button>
    </>
  );
}
