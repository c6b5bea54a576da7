// A fall: the best city that was possible after the move played, beside the best after another.
import type { VNode } from 'preact';
import { allSquares, formatSquare, type Square } from '../../../engine/grid';
import type { ReviewStep } from '../../../engine/review';
import type { CityOverview, PossibleCity, TurnDetail } from '../../../engine/simp-city/coach/advice';
import { t } from '../../../engine/words';
import type { Annotation } from '../../review/annotations';
import { GRADE_NAMES } from '../../review/steps';
import { ReviewBoard } from './review-board';
import { pictureFrom } from './review-picture';

interface TwoCitiesProps {
  readonly step: ReviewStep<TurnDetail>;
  /** After the move played, and after the other. */
  readonly cities: readonly [PossibleCity, PossibleCity];
  readonly overview: CityOverview;
}

/** They fill the board's frame, side by side or one above the other. */
export function TwoCities({ step, cities, overview }: TwoCitiesProps): VNode {
  const pictures = cities.map(({ tiles }) => pictureFrom(tiles, overview));
  const [ours, theirs] = pictures;
  const squares = allSquares(ours);
  const differing = squares.filter((square) => ours.tiles[square]?.code !== theirs.tiles[square]?.code);
  // The reason is about the coach's move, which is the other one only if it would have kept more.
  const [{ best }, { move: other }] = [step.detail, cities[1]];
  const isAdvised = other.square === best.square && other.building === best.building;
  const moveMarks: Annotation[] = [
    { kind: step.grade, words: t`played: ${GRADE_NAMES[step.grade]}` },
    isAdvised ? { kind: 'better', words: t`the better move` } : { kind: 'other', words: t`the other move` },
  ];
  return (
    <div class="two-cities">
      {cities.map(({ move, total }, side) => {
        const picture = pictures[side];
        const build = t`${picture.tiles[move.square]?.name ?? ''} at ${formatSquare(picture, move.square)}`;
        const isLater = (square: Square): boolean => step.detail.tiles[square] < 0 && square !== move.square;
        return (
          <figure key={side}>
            <figcaption>
              {build}: <strong>{total}</strong>
            </figcaption>
            <ReviewBoard
              name={t`The best city after ${build}`}
              picture={picture}
              marks={new Map([[move.square, moveMarks[side]]])}
              later={squares.filter(isLater)}
              differing={differing}
              shaded={side === 0 || isAdvised ? step.detail.squares : []}
            />
          </figure>
        );
      })}
    </div>
  );
}
