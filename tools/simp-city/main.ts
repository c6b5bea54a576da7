// npx tsx tools/simp-city/main.ts [GAMES]: measures the Simp City advisor, with no editor.
import { DEFAULT_GAMES, measureCity } from './strength';

const games = Number(process.argv[2] ?? DEFAULT_GAMES);
if (Number.isInteger(games) && games >= 2) {
  void measureCity((figure, result) => console.log(`${figure.padEnd(52)}${result}`), games);
} else {
  console.error('Give the number of games as a whole number, 2 or more.');
  process.exitCode = 1;
}
