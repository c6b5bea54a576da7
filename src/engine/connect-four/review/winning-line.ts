// Plays a won position out to four in a row.
import { otherSeat } from '../../game';
import { unwrap } from '../../result';
import type { Column } from '../board';
import { drop, formatPosition, outcome, type ConnectFourState } from '../rules';
import { play, positionAfter, threatenedColumns, winningColumns, type Position } from '../solver/position';
import { columnReaching, opposite } from '../solver/score';
import type { Solver } from '../solver/solver';
import { finishOf } from './reasons';
import type { WinningLine } from './types';

/** The loser blocks even when that gains no time, as a person would. */
function nextColumn(solver: Solver, position: Position, score: number): Column {
  return (
    winningColumns(position)[0] ?? threatenedColumns(position)[0] ?? columnReaching(solver, position, score)
  );
}

/** Best play after dropping in `first`, whose exact score for the mover is `score`. Null for a draw. */
export function winningLine(
  solver: Solver,
  start: ConnectFourState,
  first: Column,
  score: number,
): WinningLine | null {
  if (score === 0) return null;
  const columns = [first];
  let state = unwrap(drop(start, first));
  const states = [state];
  let position = play(positionAfter(formatPosition(start)), first);
  for (let target = opposite(score); !outcome(state); target = opposite(target)) {
    const column = nextColumn(solver, position, target);
    columns.push(column);
    state = unwrap(drop(state, column));
    states.push(state);
    position = play(position, column);
  }
  const beforeLosersLast = states.at(-3);
  return {
    winner: otherSeat(state.toMove),
    columns,
    squares: state.played.slice(start.played.length),
    four: state.winningLines[0],
    finish: beforeLosersLast ? finishOf(beforeLosersLast, columns[columns.length - 1]) : null,
  };
}
