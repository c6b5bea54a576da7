// Reviews one move: rates every column, then grades and explains the one that was played.
import { unwrap } from '../../result';
import { t } from '../../words';
import { COLUMNS, threatsOf, type Column } from '../board';
import { drop, formatColumn, formatPosition, type ConnectFourState } from '../rules';
import { play, playableColumns, positionAfter } from '../solver/position';
import { exactRating, opposite, solve } from '../solver/score';
import type { Solver } from '../solver/solver';
import { costOf, gradeOf, valueOf } from './grading';
import { faultOf, meritOf, type Fault, type RatedColumn } from './reasons';
import type { ConnectFourStep, Threats } from './types';
import { winningLine } from './winning-line';

export interface MoveReview {
  readonly step: ConnectFourStep;
  /** Null if the move was as good as the best. */
  readonly fault: Fault | null;
  /** Whether any column was worse than the best, so that there was something to get wrong. */
  readonly wasChoice: boolean;
  readonly changedOutcome: boolean;
}

interface ScoredColumn extends RatedColumn {
  readonly score: number;
}

const threatsIn = ({ discs }: ConnectFourState): Threats => [threatsOf(discs, 0), threatsOf(discs, 1)];
const moveName = (column: Column): string => t`Column ${formatColumn(column)}`;

/** The open columns, best first. Among equals the most central comes first. */
function rankColumns(solver: Solver, state: ConnectFourState): ScoredColumn[] {
  const position = positionAfter(formatPosition(state));
  return playableColumns(position)
    .map((column) => {
      const score = opposite(solve(solver, play(position, column)));
      return { column, score, rating: exactRating(position, score) };
    })
    .sort((first, second) => second.score - first.score);
}

/** Reviews dropping in an open column. */
export function reviewMove(solver: Solver, state: ConnectFourState, column: Column): MoveReview {
  const next = unwrap(drop(state, column));
  const ranked = rankColumns(solver, state);
  const [played] = ranked.filter((each) => each.column === column);
  const best = played.score === ranked[0].score ? played : ranked[0];
  const others = ranked.filter((each) => each !== best);
  const answers = [best, ...others.filter(({ rating }) => costOf(best.rating, rating) === 0)];

  const isFlawed = !answers.includes(played);
  const playedLine = winningLine(solver, state, column, played.score);
  const missedLine = isFlawed && best.score > 0 ? winningLine(solver, state, best.column, best.score) : null;
  const fault = isFlawed ? faultOf(state, played, best, playedLine) : null;
  const ratings = COLUMNS.map((each) => ranked.find((rated) => rated.column === each)?.rating ?? null);
  const value = valueOf(played.rating);
  const step: ConnectFourStep = {
    index: state.played.length,
    turn: next.played.length,
    seat: state.toMove,
    played: moveName(column),
    grade: gradeOf(best.rating, played.rating),
    cost: costOf(best.rating, played.rating),
    value: state.toMove === 0 ? value : opposite(value),
    caption: fault?.caption ?? meritOf(state, played),
    answers: answers.map((answer) => formatColumn(answer.column)),
    best: { move: moveName(best.column), reason: meritOf(state, best) },
    detail: {
      column,
      square: next.played[state.played.length],
      bestSquare: unwrap(drop(state, best.column)).played[state.played.length],
      ratings,
      costs: ratings.map((rating) => rating && costOf(best.rating, rating)),
      threatsAfter: threatsIn(next),
      playedLine,
      missedLine,
    },
  };
  return {
    step,
    fault,
    wasChoice: answers.length < ranked.length,
    changedOutcome: played.rating.verdict !== best.rating.verdict,
  };
}
