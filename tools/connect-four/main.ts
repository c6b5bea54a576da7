// npx tsx tools/connect-four/main.ts [part…]: runs Connect Four's parts of the benchmark alone.
import { CONNECT_FOUR_PARTS } from './benchmark';

async function main(): Promise<void> {
  const allNames = Object.keys(CONNECT_FOUR_PARTS);
  const names = process.argv.length > 2 ? process.argv.slice(2) : allNames;
  if (!names.every((name) => allNames.includes(name)))
    throw new Error(`The parts are: ${allNames.join(', ')}.`);
  for (const name of names) {
    await CONNECT_FOUR_PARTS[name]((figure, result) => console.log(`${figure.padEnd(52)}${result}`));
  }
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
