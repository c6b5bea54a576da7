// Measures each Connect Four level against the one below it, and fails if one is not clearly stronger.
import { loadConnectFourPlayer } from '../../src/engine/connect-four/computer-player';
import { LEVELS } from '../../src/engine/connect-four/options';
import { readAsset } from '../read-asset';
import { playMatch } from './match';

const GAMES = 200;
const SEED = 1;
const LEAST_SHARE = 0.7;

async function main(): Promise<void> {
  const player = await loadConnectFourPlayer(readAsset);
  for (const [index, { id: level }] of LEVELS.slice(1).entries()) {
    const against = LEVELS[index].id;
    const result = playMatch(player, [level, against], GAMES, SEED);
    const share = result.won / (result.won + result.lost);
    console.log(JSON.stringify({ level, against, ...result, shareOfDecided: Number(share.toFixed(3)) }));
    if (share < LEAST_SHARE) process.exitCode = 1;
  }
}

void main();
