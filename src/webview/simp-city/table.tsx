// A game of Simp City: the city beside the offers, or beside the result once it is full.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatSquare } from '../../engine/grid';
import type { CityTypes } from '../../engine/simp-city/game';
import { formatBuildOn } from '../../engine/simp-city/move-text';
import type { TableScreen } from '../../extension/protocol';
import { useCursor } from '../controls/board';
import { SquareField } from '../input/square-field';
import { useOpenReview } from '../review/place';
import { send } from '../shell/host';
import { InMessageLine } from '../shell/message-line';
import { useRemembered } from '../shell/use-remembered';
import { Hint, Thinking } from '../table/messages';
import { useFold } from '../table/more';
import { playMove, TablePage } from '../table/table-page';
import { Caption } from './caption';
import { CityBoard } from './city-board';
import { Ending } from './ending';
import { Breakdown, Remaining } from './ledgers';
import { OFFER_KEYS, Offers } from './offers';
import { Tip } from './tip';
import './panels.css';

const SAVE_KEY = '5';

/** Which offer is chosen, which was before it, and how many hints have had their say. */
const FIRST_OFFER = { index: 0, previous: 0, hints: 0 };

/** The whole table. */
export function CityTable({ screen }: { screen: TableScreen<CityTypes> }): VNode {
  const { view, advice, hintsAsked } = screen;
  const { picture, offers, ending } = view;
  const cursor = useCursor(view.lastBuilt ?? offers.at(0)?.previews[0].square ?? 0);
  const fold = useFold();
  const [choice, setChoice] = useRemembered('offer', `${screen.id} ${view.turn}`, FIRST_OFFER);
  const openReview = useOpenReview();
  const offer = offers.at(choice.index);
  const choose = (index: number, hints = choice.hints): void =>
    setChoice({ index, previous: choice.index, hints });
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

  function takeBack(key: string): void {
    if (OFFER_KEYS.includes(key)) choose(choice.previous);
    if (key === SAVE_KEY) send({ type: 'unsave' });
  }

  return (
    <TablePage
      screen={screen}
      scene={`${screen.id} ${ending ? 'over' : 'playing'}`}
      class="city-table"
      title="Simp City"
      progress={ending ? 'City complete' : `Turn ${view.turn} of ${view.turns}`}
      corner={
        <p class="score">
          Score <strong>{view.score}</strong>
        </p>
      }
      size={picture}
      board={
        <CityBoard
          view={view}
          cursor={cursor}
          offer={offer}
          advice={advice}
          onPlay={(square) => build(formatSquare(picture, square))}
        />
      }
      fold={fold}
      extras={
        <>
          {!ending && <Remaining view={view} fold={fold} />}
          <Breakdown view={view} fold={fold} />
        </>
      }
      toolbar={{ hasUndo: true, saveKey: SAVE_KEY }}
    >
      {ending && screen.standing && (
        <Ending screen={screen} ending={ending} standing={screen.standing} onReview={openReview} />
      )}
      {offer && <Offers view={view} chosen={choice.index} onChoose={choose} />}
      <InMessageLine>
        {offer && (
          <SquareField
            label="Build where?"
            size={picture}
            cursor={cursor}
            promptKeys={OFFER_KEYS}
            onSubmit={build}
            onTakeBack={takeBack}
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
    </TablePage>
  );
}
