// Measures how long Connect Four's first advice takes, in every position of some games between weak players.
import { connectFour } from '../../src/engine/connect-four/game';
import { loadConnectFourPlayer } from '../../src/engine/connect-four/computer-player';
import { seededRandom } from '../../src/engine/random';
import { replay } from '../../src/engine/replay';
import { unwrap } from '../../src/engine/result';
import { readAsset } from '../read-asset';
import { playGame } from './match';

const GAMES = 100;

async function main(): Promise<void> {
  const loadingFrom = performance.now();
  const player = await loadConnectFourPlayer(readAsset);
  const loadMs = Math.round(performance.now() - loadingFrom);
  const random = seededRandom(1);
  const times: number[] = [];
  for (let game = 0; game < GAMES; game++) {
    const moves = [...playGame(player, ['easy', 'easy'], 0, random).position];
    for (const ply of moves.keys()) {
      const state = unwrap(replay(connectFour, connectFour.defaultOptions, null, moves.slice(0, ply)));
      const from = performance.now();
      player.advise(connectFour.view(state, undefined))[Symbol.iterator]().next();
      times.push(performance.now() - from);
    }
  }
  const meanMs = Math.round(times.reduce((sum, time) => sum + time) / times.length);
  console.log(
    JSON.stringify({ positions: times.length, loadMs, meanMs, maxMs: Math.round(Math.max(...times)) }),
  );
}

void main();
