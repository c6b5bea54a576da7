// A game of Simp City: the city beside the offers, or beside the result once it is full.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatSquare, type Square } from '../../../engine/grid';
import type { CityTypes } from '../../../engine/simp-city/game';
import { formatBuildOn } from '../../../engine/simp-city/move-text';
import type { Offer } from '../../../engine/simp-city/view/view';
import { capitalised, sentences, t } from '../../../engine/words';
import type { GameScreen } from '../../../extension/protocol';
import { useCursor } from '../../controls/board';
import { GameLayout } from '../../game-screen/game-layout';
import { playMove } from '../../game-screen/play-move';
import { Messages } from '../../game-screen/messages';
import { useOverflowMenu } from '../../game-screen/overflow-menu';
import { showNotice } from '../../shell/host';
import { usePane } from '../../shell/layout';
import { useRemembered } from '../../shell/use-remembered';
import { CityBoard, isAtHint } from '../board/city-board';
import { CityEffects } from '../board/city-effects';
import { Ending, EndingExtras, useNaming } from '../ending/ending';
import { describeMark, describeSquare } from '../board/describe';
import { PendingBuild } from '../board/pending-build';
import { TwistTag } from '../board/twist-note';
import { FaceUpEnding, ShowMeButton } from '../face-up/face-up-ending';
import { LONGEST_BRIEF, ToCome } from '../face-up/to-come';
import { useFaceUp } from '../face-up/use-face-up';
import { BuildingRows } from './building-rows';
import { LedgerButtons, LedgerSheet } from './ledgers';
import { OFFER_KEYS, Offers } from './offers';
import { Aim, Targets } from './targets';
import './game-screen.css';

/** Which offer is chosen, and the hints already applied. */
const FIRST_OFFER = { index: 0, hints: 0 };

/** Words on the square that is pointed at. The hinted build has the hint's words instead. */
function captionOf(
  { view, advice }: GameScreen<CityTypes>,
  offer: Offer | undefined,
  square: Square | null,
): VNode | null {
  if (square === null || isAtHint(advice, offer, square)) return null;
  const isOpen = offer?.previews.some((preview) => preview.square === square);
  // A screen reader has these words from the square's label.
  return (
    <span aria-hidden="true">
      {sentences(describeSquare(view, offer, advice, square), describeMark(view, square))}{' '}
      {isOpen && <strong class="tap-again">{t`Tap again to build.`}</strong>}
    </span>
  );
}

/** The whole game screen. */
export function CityGameScreen(props: { screen: GameScreen<CityTypes> }): VNode {
  const screen = useFaceUp(props.screen);
  const { view, advice, hintsAsked, records, targets, faceUp } = screen;
  const { picture, offers, isComplete } = view;
  const cursor = useCursor(
    view.lastBuilt ?? offers.at(0)?.previews[0].square ?? 0,
    view.turn + (isComplete ? 1 : 0),
  );
  const overflow = useOverflowMenu(isComplete || !view.isClassic);
  const [choice, setChoice] = useRemembered('offer', `${screen.id} ${view.turn}`, FIRST_OFFER);
  // The offers to come take some of the panel.
  const hasRoomForRows = usePane(faceUp ? (view.turns > LONGEST_BRIEF ? 'tall' : 'spacious') : 'ample');
  const naming = useNaming(screen.id);
  const offer = offers.at(choice.index);
  const choose = (index: number, hints = choice.hints): void => setChoice({ index, hints });
  const build = (square: string): void => offer && playMove(formatBuildOn(offer.code, square));
  // A typed 1 or 2 may have been meant as part of the square, so a refusal says what it chose.
  const buildTyped = (square: string): void =>
    offer &&
    playMove(formatBuildOn(offer.code, square), (refusal) =>
      showNotice('refusal', sentences(refusal, capitalised(t`${offer.the} is chosen.`))),
    );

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

  return (
    <GameLayout
      screen={screen}
      scene={`${screen.id} ${isComplete ? 'over' : 'playing'}`}
      class={records && overflow.sheet !== 'score' ? 'city-game hides-points' : 'city-game'}
      title={view.isIsland ? view.placeName : 'Simp City'}
      progress={isComplete ? t`City complete` : t`Turn ${view.turn} of ${view.turns}`}
      tag={view.twist && <TwistTag twist={view.twist} />}
      corner={
        faceUp && !isComplete ? (
          <Aim score={view.score} aim={faceUp.aim} />
        ) : (
          targets && <Targets score={view.score} targets={targets} isDaily={'date' in screen.origin} />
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
          {offer && <PendingBuild picture={picture} offer={offer} pointed={cursor.active} />}
          <CityEffects view={view} />
        </CityBoard>
      }
      overflow={overflow}
      extras={
        <>
          {records && <EndingExtras screen={screen} records={records} naming={naming} />}
          {faceUp && !faceUp.lesson && !isComplete && faceUp.aim !== null && <ShowMeButton look="quiet" />}
          <LedgerButtons view={view} overflow={overflow} />
        </>
      }
      sheets={<LedgerSheet view={view} overflow={overflow} />}
      toolbar={{ hasUndo: true, saveKey: '5' }}
    >
      {records && <Ending screen={screen} records={records} naming={naming} />}
      {faceUp && isComplete && <FaceUpEnding view={view} faceUp={faceUp} />}
      {offer && faceUp?.lesson && <p class="lesson-sentence">{faceUp.lesson.sentence}</p>}
      {offer && <Offers view={view} chosen={choice.index} onChoose={choose} />}
      {offer && faceUp && <ToCome turns={faceUp.toCome} most={view.turns - 1} picture={picture} />}
      {offer && (
        <BuildingRows
          view={view}
          chosen={offer.code}
          isFolded={!hasRoomForRows}
          isRepeated={overflow.sheet === 'pool'}
        />
      )}
      <Messages
        square={
          offer && {
            label: t`Build where?`,
            size: picture,
            cursor,
            promptKeys: OFFER_KEYS,
            onSubmit: buildTyped,
          }
        }
        // The review starts unasked, and is worth a mention only while Share waits for it.
        computer={!records?.share && screen}
        hint={
          faceUp?.hint?.text ??
          (advice && (
            <>
              {advice.reason} <strong>{t`Expected final score: ${Math.round(advice.best.expected)}.`}</strong>
            </>
          ))
        }
        caption={captionOf(screen, offer, cursor.active)}
        hidesMove={!offer}
      />
    </GameLayout>
  );
}
