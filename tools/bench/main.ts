// npm run bench [part…]: measures the packaged extension in a real VS Code, beside an extension that only echoes.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { measureBattleship } from '../battleship/strength';
import { ROOT, VSIX } from '../paths';
import { measureCity } from '../simp-city/strength';
import { measureBlocks, measureHeap, measureIdling } from './host-load';
import { installStopwatch, timeColdStarts, timeMoves, timeReopening, timeReviews } from './latency';
import { measureRecords } from './records';
import { startRig, type Rig } from './rig';

const percentile = (times: number[], fraction: number): number =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * fraction)];
const kilobytes = (bytes: number): string => `${Math.round(bytes / 1000)} KB`;
const report = (figure: string, result: string): void => console.log(`${figure.padEnd(52)}${result}`);

function compare(figure: string, game: number[], echo: number[], fraction = 0.5): void {
  const [ours, theirs] = [percentile(game, fraction), percentile(echo, fraction)];
  report(figure, `${ours.toFixed(1)} ms; echo ${theirs.toFixed(1)} ms; ${(ours / theirs).toFixed(2)}×`);
}

const PARTS: Record<string, (rig: Rig) => Promise<void>> = {
  async opening(rig) {
    const warm = await timeReopening(rig);
    compare('Command to playable board, median', warm.game, warm.echo);
  },
  async activation(rig) {
    const { opening, activation } = await timeColdStarts(rig);
    compare('First command in a window to playable board, median', opening.game, opening.echo);
    report(
      'Activation, median',
      `${percentile(activation.game, 0.5)} ms; echo ${percentile(activation.echo, 0.5)} ms`,
    );
  },
  async moves(rig) {
    const { echo, small, large } = await timeMoves(rig);
    for (const [size, times] of Object.entries({ '4×4': small, '10×10': large })) {
      compare(`Input to painted move, ${size}, median`, times, echo);
      compare(`Input to painted move, ${size}, 95th percentile`, times, echo, 0.95);
    }
  },
  async records(rig) {
    for (const games of [0, 1000, 10_000]) {
      const { bytes, activation, block, moves } = await measureRecords(rig, games);
      const [started, stalled, moved] = [activation, block, moves].map((times) =>
        percentile(times, 0.5).toFixed(1),
      );
      report(
        `With ${games} games in the log, medians`,
        `${kilobytes(bytes)}; activation ${started} ms; longest block on opening ${stalled} ms; move ${moved} ms`,
      );
    }
  },
  async review(rig) {
    report('Classic review, slowest', `${Math.round(Math.max(...(await timeReviews(rig))))} ms`);
  },
  async blocking(rig) {
    for (const [name, blocks] of Object.entries(await measureBlocks(rig)))
      report(
        `Longest host block: ${name}`,
        `median ${percentile(blocks, 0.5).toFixed(1)} ms; worst ${Math.max(...blocks).toFixed(1)} ms`,
      );
  },
  async idling(rig) {
    const { workersBefore, workers, timers, samples } = await measureIdling(rig);
    report(
      'With the tab closed',
      `${timers} timers, ${samples} CPU samples, ${workers} workers (${workersBefore} before closing)`,
    );
  },
  async memory(rig) {
    for (const side of ['game', 'echo'] as const) {
      const [warm, ...quarters] = await measureHeap(rig, side);
      report(
        `Host heap growth by quarter: ${side}`,
        `${quarters.map((heap) => kilobytes(heap - warm)).join(', ')} on ${kilobytes(warm)}`,
      );
    }
  },
  city: () => measureCity(report),
  battleship: () => Promise.resolve(measureBattleship(report)),
};

async function main(): Promise<void> {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
  if (!names.every((name) => name in PARTS))
    throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  const rig = await startRig();
  await installStopwatch(rig);
  report(
    'Webview script; whole package',
    [join(ROOT, 'dist/webview/main.js'), VSIX].map((file) => kilobytes(statSync(file).size)).join('; '),
  );
  for (const name of names) await PARTS[name](rig);
  await rig.close();
}

main().then(
  () => process.exit(0),
  (error: unknown) => {
    console.error(error);
    process.exit(1);
  },
);
