// A game of Simp City: the city beside the offers, or beside the result once it is full.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatSquare } from '../../engine/grid';
import type { CityTypes } from '../../engine/simp-city/game';
import type { Intent, TableScreen } from '../../extension/protocol';
import { useCursor } from '../controls/board';
import { Button } from '../controls/button';
import { Field, type FieldHandle } from '../controls/field';
import { followTyping } from '../controls/typed-square';
import { Page } from '../screens/page';
import { Hint, playMove, TableTitle, Thinking, Toolbar } from '../screens/table-parts';
import { send } from '../shell/host';
import { CityBoard } from './city-board';
import { Ending } from './ending';
import { Breakdown, Remaining } from './ledgers';
import { Review } from './review';
import { TileArt } from './tile-art';
import './panels.css';

/** Sea takes this much of the board's width. */
const SEA_SHARE = 0.06;

/** The whole table. */
export function CityTable({ screen }: { screen: TableScreen<CityTypes> }): VNode {
  const { view, advice } = screen;
  const { picture, offers, ending } = view;
  const cursor = useCursor(view.lastBuilt ?? 0);
  const field = useRef<FieldHandle>(null);
  const [choice, setChoice] = useState({ turn: 0, index: 0 });
  const [isReviewing, setReviewing] = useState(false);
  // Each turn starts with the first offer chosen.
  const chosen = choice.turn === view.turn ? choice.index : 0;
  const offer = offers.at(chosen);

  useLayoutEffect(() => {
    if (!advice) return;
    setChoice({ turn: view.turn, index: offers.findIndex(({ code }) => code === advice.best.building) });
    cursor.moveTo(advice.best.square);
  }, [advice?.best.building, advice?.best.square]);
  useLayoutEffect(() => setReviewing(false), [ending === null]);

  function choose(index: number): void {
    setChoice({ turn: view.turn, index });
    field.current?.focus();
  }

  /** After a refusal the field keeps the keyboard, so the 1 or 2 that starts the next try lands in it. */
  function moveFor(text: string): Intent {
    const [, number = chosen + 1, square = text] = /^\s*([12])\s*([a-z]\s*\d+)\s*$/i.exec(text) ?? [];
    return { type: 'move', text: `${offers[Number(number) - 1].code} ${square}` };
  }

  function openReview(): void {
    if (screen.review?.progress !== 1) send({ type: 'review' });
    setReviewing(true);
  }

  if (ending && isReviewing) return <Review screen={screen} onClose={() => setReviewing(false)} />;
  return (
    <Page
      scene={`${screen.id} ${ending ? 'over' : 'playing'}`}
      class="table"
      style={{ '--ratio': picture.width / picture.height / (1 - SEA_SHARE) }}
      title={
        <TableTitle screen={screen} title="Simp City">
          {ending ? 'City complete' : `Turn ${view.turn} of ${picture.tiles.length}`}
        </TableTitle>
      }
      corner={
        <p class="score">
          Score <strong>{view.score}</strong>
        </p>
      }
    >
      <CityBoard
        view={view}
        cursor={cursor}
        offer={offer}
        advice={advice}
        onPlay={(square) => offer && playMove(`${offer.code} ${formatSquare(picture, square)}`)}
      />
      <div class="stack">
        {ending && screen.standing && (
          <Ending screen={screen} ending={ending} standing={screen.standing} onReview={openReview} />
        )}
        {offer && (
          <>
            <div class="offers">
              {offers.map(({ code, name }, index) => (
                <Button
                  key={index}
                  hotkey={String(index + 1)}
                  look="quiet"
                  class={index === chosen ? 'offer is-chosen' : 'offer'}
                  onPress={() => choose(index)}
                >
                  <TileArt class="thumbnail" code={code} /> {`Build a ${name} (${code})`}
                  {index === chosen && <span class="tag">Chosen</span>}
                </Button>
              ))}
            </div>
            {!advice && <p class="offer-rule soft">{offer.rule}</p>}
            <Field
              label="Build where?"
              action="Build"
              placeholder="A square, such as B2"
              handle={field}
              takesLetters
              resetKey={view.turn}
              intentFor={moveFor}
              onText={followTyping(picture, cursor)}
            />
            <Thinking screen={screen} />
            <Hint>
              {advice && (
                <>
                  {advice.reason}{' '}
                  <strong>Expected final score: about {advice.best.expected.toFixed(1)}.</strong>
                </>
              )}
            </Hint>
            <Remaining view={view} />
            <Breakdown view={view} />
          </>
        )}
        <Toolbar screen={screen} hasUndo saveKey="5" />
      </div>
    </Page>
  );
}
