// Connect Four's part in the review screen.
import type { GameOverview, MoveDetail, WinningLine } from '../../engine/connect-four/review/types';
import { formatColumn } from '../../engine/connect-four/rules';
import type { ConnectFourView } from '../../engine/connect-four/view';
import { allSquares, columnOf, type Square } from '../../engine/grid';
import { puzzleAnnotations, stepAnnotations } from '../review/annotations';
import type { Line, ReviewUi, StepProps } from '../review/review-ui';
import { ReviewRack } from './review-rack';
import { ratingWords } from './wording';
import { colourOf } from '../../engine/connect-four/colour-names';
import type { Seat } from '../../engine/game';
import { computerLevel, playerName, SEATS } from '../../engine/opponent';
import { sentences, t } from '../../engine/words';

type Props = StepProps<ConnectFourView, MoveDetail, GameOverview>;

/** The lowest place in a column that was free before the move. */
function landingIn({ view, step }: Props, column: number): Square | undefined {
  const played = view.played.slice(0, step.index);
  return allSquares(view).findLast((square) => columnOf(view, square) === column && !played.includes(square));
}

/** The win that was missed comes first. A move that makes four leaves nothing to play out. */
function linesOf({ step: { detail } }: Props): WinningLine[] {
  return [detail.missedLine, detail.playedLine].flatMap((line) =>
    line && line.columns.length > 1 ? line : [],
  );
}

function describeLine({ view, step }: Props, line: WinningLine): Line {
  const winner = colourOf(view.options, line.winner);
  const isMissed = line === step.detail.missedLine;
  const claim = isMissed
    ? t`${winner} could have won, even against the best defence.`
    : t`From this move ${winner} wins, even against the best defence.`;
  return {
    name: isMissed ? t`Missed win` : t`${winner}’s win`,
    description: sentences(claim, line.finish),
    moves: line.columns.map(
      (column, order) =>
        t`${colourOf(view.options, SEATS[(step.seat + order) % 2])}, column ${formatColumn(column)}`,
    ),
  };
}

function nameOf(view: ConnectFourView, seat: Seat): string {
  return computerLevel(view.options) ? playerName(view.options, seat) : colourOf(view.options, seat);
}

export const connectFourReview: ReviewUi<ConnectFourView, MoveDetail, GameOverview> = {
  stepName: (number) => t`Move ${number}`,
  class: 'connect-four',
  canRetry: true,
  size: (view) => view,
  playerName: nameOf,
  FinalBoard: ({ view }) => <ReviewRack view={view} length={view.played.length} />,
  summary: ({ overview: { decidingMove } }) =>
    decidingMove === null
      ? t`No move changed the outcome.`
      : t`The game was decided on move ${decidingMove + 1}.`,

  StepBoard({ line, found, ...props }) {
    const { view, step } = props;
    const { ratings, square, bestSquare, threatsAfter } = step.detail;
    const best = Number(step.answers[0]) - 1;
    if (line !== null)
      return (
        <ReviewRack
          view={view}
          length={step.index}
          line={{ ...linesOf(props)[line.index], first: step.seat, shown: line.length }}
        />
      );
    const marks = stepAnnotations(step, square, bestSquare, found);
    return (
      <ReviewRack
        view={view}
        length={step.index + 1}
        ratings={ratings}
        best={best}
        threats={threatsAfter}
        marks={marks}
      />
    );
  },
  note({ view, step }) {
    const hasThreats = step.detail.threatsAfter.flat().length > 0;
    return sentences(
      t`Columns are rated for ${colourOf(view.options, step.seat)}.`,
      hasThreats && t`A small disc marks a threat to make four.`,
    );
  },
  lines: (props) => linesOf(props).map((line) => describeLine(props, line)),

  PuzzleBoard: ({ view, step, cursor, tried, onTry }) => (
    <ReviewRack
      view={view}
      length={step.index}
      marks={puzzleAnnotations(tried)}
      cursor={cursor}
      onTry={onTry}
    />
  ),
  attempt(props, square) {
    const column = columnOf(props.view, square);
    const [name, landing] = [t`Column ${formatColumn(column)}`, landingIn(props, column)];
    const { ratings, costs } = props.step.detail;
    const rating = ratings[column];
    if (!rating || landing === undefined) return t`Column ${column + 1} is full. Choose another column.`;
    const result = ratingWords(rating).sentence;
    return { move: formatColumn(column), square: landing, name, cost: costs[column] ?? 0, result };
  },
  task: ({ view, step }) => t`${colourOf(view.options, step.seat)} to move.`,
};
