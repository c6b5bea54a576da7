// Connect Four's requests in the engine protocol.
import * as v from 'valibot';
import { loadSolverWithBook } from '../../src/engine/connect-four/book';
import { connectFour } from '../../src/engine/connect-four/game';
import { chooseColumn } from '../../src/engine/connect-four/levels';
import { isOver, positionAfter, type Position } from '../../src/engine/connect-four/solver/position';
import { solve } from '../../src/engine/connect-four/solver/score';
import { seededRandom } from '../../src/engine/random';
import { replay } from '../../src/engine/replay';
import { unwrap } from '../../src/engine/result';
import { readAsset } from '../read-asset';
import type { Requests } from './request';

const requestSchema = v.object({ moves: v.string() });

// Loaded on first use, so that the other games' requests do not pay for it.
let loading: ReturnType<typeof loadSolverWithBook> | undefined;

function positionIn(request: unknown): Position {
  const { moves } = v.parse(requestSchema, request);
  unwrap(replay(connectFour, connectFour.defaultOptions, null, [...moves]));
  return positionAfter(moves);
}

export const connectFourRequests: Requests = {
  async solve(request) {
    const position = positionIn(request);
    const { solver } = await (loading ??= loadSolverWithBook(readAsset));
    return { score: solve(solver, position) };
  },

  async drop(request) {
    const position = positionIn(request);
    if (isOver(position)) throw new Error(`The game ended with move ${position.ply}.`);
    const { solver, book } = await (loading ??= loadSolverWithBook(readAsset));
    return { column: chooseColumn(solver, book, position, 'perfect', seededRandom(0)) + 1 };
  },
};
