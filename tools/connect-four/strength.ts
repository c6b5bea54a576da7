// Checks that Connect Four's solver is right and that each level beats the one below, and throws if not.
import assert from 'node:assert/strict';
import { loadSolverWithBook } from '../../src/engine/connect-four/book';
import { loadConnectFourPlayer } from '../../src/engine/connect-four/computer-player';
import { LEVELS } from '../../src/engine/connect-four/options';
import { nextPositions, positionAfter } from '../../src/engine/connect-four/solver/position';
import { opposite, solve } from '../../src/engine/connect-four/solver/score';
import { loadSolver } from '../../src/engine/connect-four/solver/solver';
import { readAsset } from '../read-asset';
import { playMatch } from './match';
import { minimax, quietPositions, stateAfter } from './positions';
import { summarise, timed, type Report } from '../statistics';

const SEED = 1;
const POSITIONS = 200;
/** Plain minimax is too slow with fewer discs than this. */
const MINIMAX_DISCS = 30;
const STAGES = [
  [8, 14],
  [15, MINIMAX_DISCS - 1],
  [MINIMAX_DISCS, 40],
];
const GAMES = 200;
const LEAST_SHARE_WON = 0.7;

/** Times `solve` at each stage of the game, and checks every score. */
export async function measureSolver(report: Report): Promise<void> {
  const { solver } = await loadSolverWithBook(readAsset);
  const checker = await loadSolver(readAsset);

  /** Minimax where it is quick. Elsewhere, the best column by a second solver that has no book. */
  function expectedScore(moves: string): number {
    if (moves.length >= MINIMAX_DISCS) return minimax(stateAfter(moves));
    return opposite(Math.min(...nextPositions(positionAfter(moves)).map((next) => solve(checker, next))));
  }

  for (const [fewest, most] of STAGES) {
    const nodesBefore = solver.nodesSearched();
    const times = quietPositions(POSITIONS, fewest, SEED, most).map((moves) => {
      let score: number | undefined;
      const time = timed(() => (score = solve(solver, positionAfter(moves))));
      assert.equal(score, expectedScore(moves), `The score of ${moves} is wrong.`);
      return time;
    });
    const meanNodes = Math.round((solver.nodesSearched() - nodesBefore) / POSITIONS);
    report(
      `Solve, ${POSITIONS} of ${fewest} to ${most} discs`,
      `${summarise(times)}; mean ${meanNodes} nodes`,
    );
  }
}

/** Plays each level against the one below it. */
export async function measureLevels(report: Report): Promise<void> {
  const player = await loadConnectFourPlayer(readAsset);
  for (const [index, level] of LEVELS.slice(1).entries()) {
    const below = LEVELS[index];
    const times: number[] = [];
    const timedPlayer: typeof player = {
      ...player,
      choose(view, ...rest) {
        let move = '';
        const time = timed(() => (move = player.choose?.(view, ...rest) ?? ''));
        if (view.toMove === 0) times.push(time);
        return move;
      },
    };
    const { won, drawn, lost, wonAsStarter } = playMatch(timedPlayer, [level.id, below.id], GAMES, SEED);
    report(
      `${level.name} against ${below.name}`,
      `${won} won, ${drawn} drawn, ${lost} lost; replies: ${summarise(times)}`,
    );
    assert.ok(won >= LEAST_SHARE_WON * GAMES, `${level.name} is not clearly stronger than ${below.name}.`);
    if (level.id === 'perfect')
      assert.equal(wonAsStarter, GAMES / 2, 'Perfect started a game and did not win.');
  }
}
