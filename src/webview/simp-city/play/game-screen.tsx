// A game of Simp City: the city beside the offers, or beside the result once it is full.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { formatSquare } from '../../../engine/grid';
import type { CityTypes } from '../../../engine/simp-city/game';
import { formatBuildOn } from '../../../engine/simp-city/move-text';
import type { CityTargets, GameScreen } from '../../../extension/protocol';
import { useCursor } from '../../controls/board';
import { useAfterPaint } from '../../controls/use-arrivals';
import { SquareField } from '../../input/square-field';
import { InMessageLine } from '../../shell/message-line';
import { useRemembered } from '../../shell/use-remembered';
import { Hint, Thinking } from '../../game-screen/messages';
import { useOverflowMenu } from '../../game-screen/overflow-menu';
import { playMove, GameLayout } from '../../game-screen/game-layout';
import { Caption } from './caption';
import { CityBoard } from '../board/city-board';
import { CityEffects } from '../board/city-effects';
import { CityPicture } from '../board/city-picture';
import { Ending, EndingExtras, useNaming } from '../ending/ending';
import { Breakdown, Remaining } from './ledgers';
import { OFFER_KEYS, Offers } from './offers';
import { SideBySide } from '../ending/rivals';
import { Tip } from './tip';
import './panels.css';

/** How many squares wide the sea beside a city is, both sides together. */
const SEA_WIDTH = 0.4;

/** Which offer is chosen, and the hints already applied. */
const FIRST_OFFER = { index: 0, hints: 0 };

/** The whole game screen. */
export function CityGameScreen({ screen }: { screen: GameScreen<CityTypes> }): VNode {
  const { view, advice, hintsAsked, records, targets } = screen;
  const { picture, offers, ending } = view;
  const cursor = useCursor(view.lastBuilt ?? offers.at(0)?.previews[0].square ?? 0);
  const overflow = useOverflowMenu();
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
  const [remaining, breakdown] = useMemo(
    () => [
      <Remaining view={tallied} overflow={overflow} />,
      <Breakdown view={tallied} overflow={overflow} />,
    ],
    [tallied, overflow.isNeeded],
  );
  const rival = records?.rivals?.best;
  const board = (
    <CityBoard
      view={view}
      cursor={cursor}
      offer={offer}
      advice={advice}
      onPlay={(square) => build(formatSquare(picture, square))}
    >
      <CityEffects view={view} />
    </CityBoard>
  );
  return (
    <GameLayout
      screen={screen}
      scene={`${screen.id} ${ending ? 'over' : 'playing'}`}
      class={rival ? 'city-game has-rival' : 'city-game'}
      title={view.isIsland ? view.placeName : 'Simp City'}
      progress={ending ? 'City complete' : `Turn ${view.turn} of ${view.turns}`}
      corner={
        <>
          <p class="score">
            Score <strong>{view.score}</strong>
          </p>
          {targets && <Targets targets={targets} hasPar={'date' in screen.origin} />}
        </>
      }
      size={rival ? { width: 2 * (picture.width + SEA_WIDTH), height: picture.height } : picture}
      board={
        rival ? (
          <SideBySide
            ours={{ score: view.score, city: board }}
            theirs={{
              score: rival.score,
              city: <CityPicture picture={rival.picture} hasPoints hasCoordinates />,
            }}
            name={rival.name}
          />
        ) : (
          board
        )
      }
      overflow={overflow}
      extras={
        <>
          {records ? <EndingExtras screen={screen} records={records} naming={naming} /> : remaining}
          {breakdown}
        </>
      }
      toolbar={{ hasUndo: true, saveKey: '5' }}
    >
      {records && <Ending screen={screen} records={records} naming={naming} />}
      {offer && <Offers view={view} chosen={choice.index} onChoose={choose} />}
      <InMessageLine>
        {offer && (
          <SquareField
            label="Build where?"
            size={picture}
            cursor={cursor}
            promptKeys={OFFER_KEYS}
            onSubmit={build}
          />
        )}
        <Thinking screen={screen} />
        <Hint>
          {advice && (
            <>
              {advice.reason} <strong>Expected final score: {advice.best.expected.toFixed(1)}.</strong>
            </>
          )}
        </Hint>
        {screen.showsTips && !ending && <Tip game={screen.id} view={view} />}
        <Caption screen={screen} offer={offer} square={cursor.active} />
      </InMessageLine>
    </GameLayout>
  );
}

/** Par holds its place while it is being worked out, so that nothing moves when it comes. */
function Targets({
  targets: { par, toBeat },
  hasPar,
}: {
  targets: CityTargets;
  hasPar: boolean;
}): VNode | null {
  if (!hasPar && toBeat === null) return null;
  return (
    <p class="targets">
      {hasPar && (
        <span title="What the advisor scores on this deal, without seeing ahead">
          Par <strong>{par ?? '…'}</strong>
        </span>
      )}{' '}
      {toBeat !== null && (
        <span title="The best result that you have pasted for this deal">
          Beat <strong>{toBeat}</strong>
        </span>
      )}
    </p>
  );
}
