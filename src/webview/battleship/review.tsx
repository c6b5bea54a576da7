// Battleship's part in the review screen.
import type { VNode } from 'preact';
import { formatAction } from '../../engine/battleship/actions';
import type { BattleshipOverview, ShotDetail } from '../../engine/battleship/advice';
import type { BattleshipView } from '../../engine/battleship/view';
import { formatSquare, type Square } from '../../engine/grid';
import { listed, signed, t } from '../../engine/words';
import { useCursor } from '../controls/board';
import { puzzleAnnotations, SquareAnnotation, stepAnnotations, type Annotation } from '../review/annotations';
import type { OverviewProps, ReviewUi } from '../review/review-ui';
import { Sea, type SeaProps } from './sea';
import './review.css';

type MarkedSeaProps = Omit<SeaProps, 'name' | 'cursor'> &
  Partial<Pick<SeaProps, 'cursor'>> & { readonly marks?: ReadonlyMap<Square, Annotation> };

function MarkedSea({ marks, cursor, ...sea }: MarkedSeaProps): VNode {
  const ownCursor = useCursor(0);
  return (
    <Sea
      {...sea}
      name={t`Enemy waters`}
      cursor={cursor ?? ownCursor}
      noteOn={(square) => marks?.get(square)?.words ?? ''}
      markOn={(square) => <SquareAnnotation mark={marks?.get(square)} />}
    />
  );
}

/** Each row adds up: the misses to expect anyway, those from aim, and those from luck. */
function Misses({ view, overview }: OverviewProps<BattleshipView, BattleshipOverview>): VNode {
  return (
    <table class="gunnery">
      <thead>
        <tr>
          <th scope="col">{t`Misses`}</th>
          <th scope="col" title={t`The misses to expect even from the best squares`}>
            {t`Anyway`}
          </th>
          <th scope="col">{t`Aim`}</th>
          <th scope="col">{t`Luck`}</th>
          <th scope="col">{t`In all`}</th>
        </tr>
      </thead>
      <tbody>
        {overview.breakdowns.map(({ unavoidable, aim, luck, misses }, seat) => (
          <tr key={seat}>
            <th scope="row">{view.sides[seat].owner}</th>
            <td>{unavoidable}</td>
            <td>{signed(aim)}</td>
            <td>{signed(luck)}</td>
            <td>{misses}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const battleshipReview: ReviewUi<BattleshipView, ShotDetail, BattleshipOverview> = {
  stepName: (number) => t`Turn ${number}`,
  class: 'battleship sea-review',
  // The ending has shown where every ship lies.
  canRetry: false,
  squarePrompt: t`Fire where?`,
  size: (view) => view,
  playerName: (view, seat) => view.sides[seat].owner,
  FinalBoard: ({ view }) => <MarkedSea size={view} side={view.sides[1]} />,
  summary: ({ overview }) => overview.summary,
  Figures: Misses,
  overviewNote: t`“Anyway” is how often even the best squares would have missed.`,

  StepBoard({ step, found }) {
    const { size, side, percents, answers, square } = step.detail;
    const advice = { chances: percents.map((percent) => percent / 100), best: answers[0], reason: null };
    // Drawn afresh for each step, or the shot before it would be seen to land.
    return (
      <MarkedSea
        key={step.index}
        size={size}
        side={side}
        advice={advice}
        marks={stepAnnotations(step, square, answers[0], found)}
      />
    );
  },
  note: () => t`The map shows each square’s chance of a hit, as known before this shot.`,

  PuzzleBoard: ({ step: { detail }, cursor, tried, onTry }) => (
    <MarkedSea
      class="is-target"
      size={detail.size}
      side={detail.side}
      marks={puzzleAnnotations(tried)}
      cursor={cursor}
      isHome
      onPlay={onTry}
    />
  ),
  attempt({ step }, square) {
    const { size, side, percents, answers } = step.detail;
    const name = formatSquare(size, square);
    if (side.shots.some((shot) => shot.square === square))
      return t`${name} had been fired at already. Choose another square.`;
    if (side.clear.includes(square)) return t`${name} was known to be clear. Choose another square.`;
    return {
      move: formatAction(size, { kind: 'fire', square }),
      square,
      name: t`Shot at ${name}`,
      cost: percents[answers[0]] - percents[square],
      result: t`It was ${percents[square]}% to hit.`,
    };
  },
  playedSquare: ({ step }) => step.detail.square,
  task({ step }) {
    const afloat = step.detail.side.ships.filter(({ isSunk }) => !isSunk).map(({ size }) => String(size));
    return t`Which square was likeliest to hit? Ships afloat, by length: ${listed(afloat)}.`;
  },
};
