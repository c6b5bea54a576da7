// Connect Four's part in the review screen.
import type { GameOverview, MoveDetail, WinningLine } from '../../engine/connect-four/review/types';
import { formatColumn } from '../../engine/connect-four/rules';
import type { ConnectFourView } from '../../engine/connect-four/view';
import { allSquares, columnOf, type Square } from '../../engine/grid';
import { puzzleAnnotations, stepAnnotations } from '../review/annotations';
import type { Line, ReviewUi, StepProps } from '../review/review-ui';
import { ReviewRack } from './review-rack';
import { playerName, ratingWords } from './wording';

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
  const winner = view.options.colours[line.winner];
  const isMissed = line === step.detail.missedLine;
  const claim = isMissed ? `${winner} could have won` : `From this move ${winner} wins`;
  return {
    name: isMissed ? 'Missed win' : `${winner}’s win`,
    description: `${claim}, even against the best defence. ${line.finish ?? ''}`,
    moves: line.columns.map(
      (column, order) => `${view.options.colours[(step.seat + order) % 2]}, column ${formatColumn(column)}`,
    ),
  };
}

function nameOf({ options }: ConnectFourView, seat: 0 | 1): string {
  return options.opponent === 'friend' ? options.colours[seat] : playerName(options, seat);
}

export const connectFourReview: ReviewUi<ConnectFourView, MoveDetail, GameOverview> = {
  stepName: 'Move',
  class: 'connect-four',
  canRetry: true,
  size: (view) => view,
  playerName: nameOf,
  FinalBoard: ({ view }) => <ReviewRack view={view} length={view.played.length} />,
  summary: ({ overview: { decidingMove } }) =>
    decidingMove === null
      ? 'No move changed the outcome.'
      : `The game was decided on move ${decidingMove + 1}.`,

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
    const threats =
      step.detail.threatsAfter.flat().length > 0 ? ' A small disc marks a threat to make four.' : '';
    return `Columns are rated for ${view.options.colours[step.seat]}.${threats}`;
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
    const [name, landing] = [`Column ${formatColumn(column)}`, landingIn(props, column)];
    const { ratings, costs } = props.step.detail;
    const rating = ratings[column];
    if (!rating || landing === undefined) return `${name} is full. Choose another.`;
    const result = `With perfect play it ${ratingWords(rating).phrase}.`;
    return { move: formatColumn(column), square: landing, name, cost: costs[column] ?? 0, result };
  },
  task: ({ view, step }) => `${view.options.colours[step.seat]} to move.`,
};
