// A game of Simp City: the city beside the offers, or beside the result once it is full.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { formatSquare } from '../../../engine/grid';
import type { CityTypes } from '../../../engine/simp-city/game';
import { formatBuildOn } from '../../../engine/simp-city/move-text';
import { decimal, t } from '../../../engine/words';
import type { GameScreen } from '../../../extension/protocol';
import { useCursor } from '../../controls/board';
import { Button } from '../../controls/button';
import { useAfterPaint } from '../../controls/use-arrivals';
import { playMove, GameLayout } from '../../game-screen/game-layout';
import { Messages } from '../../game-screen/messages';
import { useOverflowMenu } from '../../game-screen/overflow-menu';
import { wayOutOf } from '../../game-screen/toolbar';
import { sender } from '../../shell/host';
import { usePane } from '../../shell/layout';
import { useRemembered } from '../../shell/use-remembered';
import { CityBoard } from '../board/city-board';
import { CityEffects } from '../board/city-effects';
import { Ending, EndingExtras, useNaming } from '../ending/ending';
import { useCaption } from './caption';
import { LedgerButtons, LedgerSheet, Pool, Progress } from './ledgers';
import { OFFER_KEYS, Offers } from './offers';
import { Targets } from './targets';
import { useTip } from './tip';
import './game-screen.css';

/** Which offer is chosen, and the hints already applied. */
const FIRST_OFFER = { index: 0, hints: 0 };

/** The whole game screen. */
export function CityGameScreen({ screen }: { screen: GameScreen<CityTypes> }): VNode {
  const { view, advice, hintsAsked, records, targets } = screen;
  const { picture, offers, ending } = view;
  const cursor = useCursor(view.lastBuilt ?? offers.at(0)?.previews[0].square ?? 0);
  const overflow = useOverflowMenu(ending !== null);
  const [choice, setChoice] = useRemembered('offer', `${screen.id} ${view.turn}`, FIRST_OFFER);
  const naming = useNaming(screen.id);
  const offer = offers.at(choice.index);
  const choose = (index: number, hints = choice.hints): void => setChoice({ index, hints });
  const build = (square: string): void => offer && playMove(formatBuildOn(offer.code, square));

  useLayoutEffect(() => {
    // The host counts afresh after a reload.
    if (choice.hints > hintsAsked) setChoice({ ...choice, hints: 0 });
    if (!advice || choice.hints === hintsAsked) return;
    choose(
      offers.findIndex(({ code }) => code === advice.best.building),
      hintsAsked,
    );
    cursor.moveTo(advice.best.square);
  }, [advice, hintsAsked]);

  // The ledgers follow a frame later, so that a move is painted sooner.
  const tallied = useAfterPaint(view);
  const [hasPool, hasProgress] = [!usePane('cramped'), usePane('tall')];
  const ledgers = useMemo(
    () => (
      <>
        {hasPool && <Pool view={tallied} isRepeated={overflow.sheet === 'pool'} />}
        {hasProgress && <Progress view={tallied} />}
      </>
    ),
    [tallied, hasPool, hasProgress, overflow.sheet],
  );
  const caption = useCaption(screen, offer, cursor.active);
  const tip = useTip(screen);
  const states = [screen.showsTips && 'has-tips', ending && overflow.sheet !== 'score' && 'hides-points'];
  return (
    <GameLayout
      screen={screen}
      scene={`${screen.id} ${ending ? 'over' : 'playing'}`}
      class={['city-game', ...states.filter(Boolean)].join(' ')}
      title={view.isIsland ? view.placeName : 'Simp City'}
      progress={ending ? t`City complete` : t`Turn ${view.turn} of ${view.turns}`}
      corner={
        targets ? (
          <Targets score={view.score} targets={targets} isDaily={'date' in screen.origin} />
        ) : (
          !overflow.sheet && (
            <Button hotkey="Escape" look="quiet" onPress={sender({ type: 'go', to: wayOutOf(screen) })}>
              {screen.past ? t`Back` : t`Menu`}
            </Button>
          )
        )
      }
      size={picture}
      board={
        <CityBoard
          view={view}
          cursor={cursor}
          offer={offer}
          advice={advice}
          onPlay={(square) => build(formatSquare(picture, square))}
        >
          <CityEffects view={view} />
        </CityBoard>
      }
      overflow={overflow}
      extras={
        <>
          {records && <EndingExtras screen={screen} records={records} naming={naming} />}
          <LedgerButtons isOver={!offer} overflow={overflow} />
        </>
      }
      sheets={<LedgerSheet view={view} overflow={overflow} />}
      toolbar={{ hasUndo: true, saveKey: '5' }}
    >
      {records && <Ending screen={screen} records={records} naming={naming} />}
      {offer && <Offers view={view} chosen={choice.index} onChoose={choose} />}
      {offer && ledgers}
      <Messages
        square={
          offer && { label: t`Build where?`, size: picture, cursor, promptKeys: OFFER_KEYS, onSubmit: build }
        }
        computer={screen}
        hint={
          advice && (
            <>
              {advice.reason} <strong>{t`Expected final score: ${decimal(advice.best.expected)}.`}</strong>
            </>
          )
        }
        caption={caption}
        tip={tip}
        hidesMove={!offer}
      />
    </GameLayout>
  );
}
