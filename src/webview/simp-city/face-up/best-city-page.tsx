// "Show me": the best city, played out move by move.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../engine/words';
import type { BestCityScreen } from '../../../extension/protocol';
import type { Cursor } from '../../controls/board';
import { Button } from '../../controls/button';
import { BoardPage } from '../../game-screen/board-page';
import { Messages } from '../../game-screen/messages';
import { BackButton } from '../../screens/page';
import { send } from '../../shell/host';
import { CityBoard } from '../board/city-board';
import { CityEffects } from '../board/city-effects';
import { ScoreByBuilding } from '../play/ledgers';
import { ToCome } from './to-come';

const STEP_MS = 1100;

const show = (step: number): void => send({ type: 'go', to: { name: 'best-city', step } });

/** It plays by itself until the player takes a step or pauses it. */
export function BestCityPage({ screen }: { screen: BestCityScreen }): VNode {
  const { step, total, view, toCome, caption } = screen;
  const [isPlaying, setPlaying] = useState(true);
  const isAtEnd = step === view.turns;
  useLayoutEffect(() => {
    const timer = isPlaying && !isAtEnd ? setTimeout(() => show(step + 1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [step, isPlaying]);
  const stepTo = (next: number) => (): void => (setPlaying(false), show(next));
  // It rests on the latest building, so that the board outlines what that one counts.
  const cursor: Cursor = {
    square: view.lastBuilt ?? 0,
    active: view.lastBuilt,
    moveTo() {},
    hover() {},
    setShown() {},
  };
  return (
    <BoardPage
      scene="best city"
      class="city-game"
      title={
        <>
          <span class="game-title">{t`Best city found`} · </span>
          <small>{t`Score ${view.score} of ${total}`}</small>
        </>
      }
      corner={<BackButton />}
      size={view.picture}
      board={
        <CityBoard
          view={view}
          cursor={cursor}
          offer={undefined}
          advice={null}
          isHome={false}
          onPlay={() => {}}
        >
          <CityEffects view={view} />
        </CityBoard>
      }
    >
      <div class="next-steps" data-list>
        <Button hotkey="ArrowLeft" isDisabled={step === 0} onPress={stepTo(step - 1)}>
          {t`Previous`}
        </Button>
        <Button hotkey="ArrowRight" isDisabled={isAtEnd} onPress={stepTo(step + 1)}>
          {t`Next`}
        </Button>
        <Button
          hotkey="P"
          isHome
          onPress={() => (isAtEnd ? (setPlaying(true), show(0)) : setPlaying(!isPlaying))}
        >
          {isPlaying && !isAtEnd ? t`Pause` : t`Play`}
        </Button>
      </div>
      <ToCome turns={toCome} most={view.turns} picture={view.picture} />
      <ScoreByBuilding view={view} />
      <Messages hint={caption} />
    </BoardPage>
  );
}
