// The review of a finished game: every shot judged in turn, and then the totals.
import type { FinishedGame } from '../../computer-player';
import { otherSeat, type Seat } from '../../game';
import { formatSquare, type Square } from '../../grid';
import { COMPUTER_SEAT, computerLevel, playerName, SEATS } from '../../opponent';
import { playText } from '../../replay';
import { unwrap } from '../../result';
import { choosePuzzles, reviewInProgress, type ReviewStep } from '../../review';
import { sentences, t } from '../../words';
import { formatAction } from '../actions';
import type { BattleshipReview, ShotDetail } from '../advice';
import { chartOf } from '../aim/chart';
import { battleship, type BattleshipTypes } from '../game';
import { seatToMove, type BattleshipState } from '../rules';
import { sideView, viewOf } from '../view';
import { judgeShot } from './judge-shot';
import { accuracyOf, breakdownOf, describeBreakdown, takeawayOf, type JudgedShot } from './totals';

const MOVES_BETWEEN_REPORTS = 25;

/** Yields its progress, and last the whole review. The computer's shots count in the totals but get no steps. */
export function* review({
  options,
  setup,
  moves,
}: FinishedGame<BattleshipTypes>): Generator<BattleshipReview> {
  const isPerson = (seat: Seat): boolean => !computerLevel(options) || seat !== COMPUTER_SEAT;
  const chartLabel = computerLevel(options) ? t`Your lead in hits` : t`Player 1’s lead in hits`;
  const shots: JudgedShot[][] = [[], []];
  const steps: ReviewStep<ShotDetail>[] = [];
  let state = unwrap(battleship.start(options, setup));

  for (const [index, text] of moves.entries()) {
    if (index > 0 && index % MOVES_BETWEEN_REPORTS === 0)
      yield reviewInProgress(index / moves.length, chartLabel);
    const { move, state: next } = unwrap(playText(battleship, state, text));
    if (move.kind === 'fire') {
      const seat = seatToMove(state);
      const view = viewOf(state, seat);
      const isHit = hitsBy(next, seat) > hitsBy(state, seat);
      const shot = { ...judgeShot(chartOf(view, view.sides[otherSeat(seat)]), move.square), isHit };
      shots[seat].push(shot);
      // The computer's reply belongs to the step before it, so that the chart ends on the result.
      const step = isPerson(seat) ? { ...stepOf(state, move.square, shot), index } : steps.pop();
      if (step) steps.push({ ...step, value: hitsBy(next, 0) - hitsBy(next, 1) });
    }
    state = next;
  }

  const breakdowns = shots.map(breakdownOf);
  yield {
    progress: 1,
    steps,
    puzzles: choosePuzzles(steps, ({ answers }) => answers[0]),
    accuracy: shots.map(accuracyOf),
    chartLabel,
    takeaways: SEATS.map((seat) => (isPerson(seat) ? takeawayOf(shots[seat]) : '')),
    overview: {
      breakdowns,
      summary: sentences(
        ...SEATS.map((seat) => describeBreakdown(playerName(options, seat), breakdowns[seat])),
      ),
    },
  };
}

function hitsBy(state: BattleshipState, seat: Seat): number {
  return sideView(state, otherSeat(seat), false).shots.filter(({ isHit }) => isHit).length;
}

function stepOf(
  before: BattleshipState,
  square: Square,
  shot: JudgedShot,
): Omit<ReviewStep<ShotDetail>, 'index' | 'value'> {
  const { percents, answers, grade, caption, reason, isHit } = shot;
  const seat = seatToMove(before);
  const side = sideView(before, otherSeat(seat), false);
  const inWords = (at: Square): string => t`Shot at ${formatSquare(before.sea, at)}`;
  return {
    turn: side.shots.length + 1,
    seat,
    played: inWords(square),
    grade,
    cost: grade === 'best' ? 0 : percents[answers[0]] - percents[square],
    caption: sentences(caption, isHit ? t`The shot hit.` : t`The shot missed.`),
    answers: answers.map((at) => formatAction(before.sea, { kind: 'fire', square: at })),
    best: { move: inWords(answers[0]), reason },
    detail: { size: before.sea, side, percents, answers, square, isHit },
  };
}
