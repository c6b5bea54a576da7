// npm run bench [part…]: measures the computer players, and the package in a real VS Code beside an extension that only echoes.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { measureBattleship, measureBest } from '../battleship/strength';
import { CONNECT_FOUR_PARTS } from '../connect-four/benchmark';
import { ROOT, VSIX } from '../paths';
import { measureCity } from '../simp-city/strength';
import { measureBlocks, measureHeap, measureIdling } from './host-load';
import {
  installStopwatch,
  PAUSES_MS,
  timeColdStarts,
  timeMoves,
  timeReopening,
  timeReviews,
} from './latency';
import { logOfGames, measureRecords, type RecordsCost } from './records';
import { measureYears } from './years';
import { startRig, type Rig } from './rig';
import { logOfTeam, measurePasting, measureTeamFolder, PLAYERS, timeTeamTab } from './team';

const percentile = (times: number[], fraction: number): number =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * fraction)];
const kilobytes = (bytes: number): string => `${Math.round(bytes / 1000)} KB`;
const report = (figure: string, result: string): void => console.log(`${figure.padEnd(55)} ${result}`);

function compare(figure: string, game: number[], echo: number[], fraction = 0.5): void {
  const [ours, theirs] = [percentile(game, fraction), percentile(echo, fraction)];
  report(figure, `${ours.toFixed(1)} ms; echo ${theirs.toFixed(1)} ms; ${(ours / theirs).toFixed(2)}×`);
}

async function compareMoves(rig: Rig, pauseMs: number): Promise<void> {
  const { echo, small, large } = await timeMoves(rig, pauseMs);
  for (const [size, moves] of Object.entries({ '4×4': small, '10×10': large }))
    for (const [end, name] of [
      ['building', 'painted building'],
      ['turn', 'next turn'],
    ] as const) {
      const [ours, theirs] = [moves, echo].map((times) => times.map((time) => time[end]));
      compare(`Key to ${name} after ${pauseMs} ms, ${size}, median`, ours, theirs);
      compare(`Key to ${name} after ${pauseMs} ms, ${size}, 95th`, ours, theirs, 0.95);
    }
}

function reportCost(figure: string, { bytes, activation, block, moves }: RecordsCost): void {
  const [started, stalled, moved] = [activation, block, moves].map((times) =>
    percentile(times, 0.5).toFixed(1),
  );
  report(
    `${figure}, medians`,
    `${kilobytes(bytes)}; activation ${started} ms; longest block on opening ${stalled} ms; move ${moved} ms`,
  );
}

const EDITOR_PARTS: Record<string, (rig: Rig) => Promise<void>> = {
  async opening(rig) {
    const warm = await timeReopening(rig);
    compare('Command to playable board, median', warm.game, warm.echo);
  },
  async activation(rig) {
    const { opening, activation } = await timeColdStarts(rig);
    compare('First command in a window to playable board, median', opening.game, opening.echo);
    for (const [state, times] of Object.entries(activation))
      report(`Activation, ${state}, median`, `${percentile(times, 0.5).toFixed(1)} ms`);
  },
  moves: (rig) => compareMoves(rig, PAUSES_MS.unhurried),
  'hurried-moves': (rig) => compareMoves(rig, PAUSES_MS.hurried),
  async records(rig) {
    for (const games of [0, 1000, 10_000])
      reportCost(`With ${games} games in the log`, await measureRecords(rig, await logOfGames(games)));
  },
  async team(rig) {
    const cost = await measureRecords(rig, await logOfTeam(), async () => {
      const [first, ...later] = await timeTeamTab(rig);
      report(
        'Key to painted Team tab',
        `first ${first.toFixed(0)} ms; then a median of ${percentile(later, 0.5).toFixed(0)} ms`,
      );
    });
    reportCost(`With ${PLAYERS} players over a year`, cost);
  },
  'team-folder': (rig) => measureTeamFolder(rig, report),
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
};

/** The computer players' strength and speed, which need no editor. */
const ENGINE_PARTS: Record<string, (out: typeof report) => Promise<void> | void> = {
  city: measureCity,
  pasting: measurePasting,
  years: measureYears,
  ...CONNECT_FOUR_PARTS,
  battleship: measureBattleship,
  'battleship-best': measureBest,
};

async function main(): Promise<void> {
  const known = Object.keys({ ...EDITOR_PARTS, ...ENGINE_PARTS });
  const names = process.argv.length > 2 ? process.argv.slice(2) : known;
  if (!names.every((name) => known.includes(name))) throw new Error(`The parts are: ${known.join(', ')}.`);
  for (const name of names) await ENGINE_PARTS[name]?.(report);
  if (!names.some((name) => name in EDITOR_PARTS)) return;

  const rig = await startRig();
  await installStopwatch(rig);
  report(
    'Webview script; whole package',
    [join(ROOT, 'dist/webview/main.js'), VSIX].map((file) => kilobytes(statSync(file).size)).join('; '),
  );
  for (const name of names) await EDITOR_PARTS[name]?.(rig);
  await rig.close();
}

main().then(
  () => process.exit(0),
  (error: unknown) => {
    console.error(error);
    process.exit(1);
  },
);
