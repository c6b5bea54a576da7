// npx tsx tools/battleship/main.ts [GAMES]: measures Battleship's levels, with no editor.
import { DEFAULT_GAMES, measureBattleship } from './strength';

const games = Number(process.argv[2] ?? DEFAULT_GAMES);
if (Number.isInteger(games) && games >= 2) {
  measureBattleship((figure, result) => console.log(`${figure.padEnd(52)}${result}`), games);
} else {
  console.error('Give the number of games as a whole number, 2 or more.');
  process.exitCode = 1;
}
