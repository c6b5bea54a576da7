// What years of daily play cost the host itself: opening the game, a move, and the backup. Storage is in memory.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { formatSquare } from '../../src/engine/grid';
import { dailyDeal } from '../../src/engine/simp-city/daily';
import { simpCity, type CityTypes } from '../../src/engine/simp-city/game';
import { formatCode } from '../../src/engine/simp-city/sharing/code';
import type * as AppModule from '../../src/extension/app';
import { dateOfDay } from '../../src/extension/calendar';
import type * as GamesModule from '../../src/extension/games';
import type { Display, Platform } from '../../src/extension/platform';
import type { GameScreen } from '../../src/extension/protocol';
import { BEST, GRADED, NAME, PAR, SEEN_DEAL } from '../../src/extension/simp-city/entries';
import { drawsCode } from '../../src/extension/simp-city/results';
import { randomId } from '../../src/extension/storage/backend';
import { addResult } from '../../src/extension/storage/log/results';
import { loadBundled } from '../bundled';
import { playAtRandom } from './random-game';
import { logAfter, memoryBackend } from './records';

const TODAY = 21_000;
const DAY_MS = 86_400_000;
const GAMES = 30;
/** The host is given no page, worker or editor to talk to. */
const nothing = (): void => {};

/** All that a finished Daily Island leaves in the log, for each day up to yesterday. */
function logOfYears(years: number): Promise<Map<string, Buffer>> {
  return logAfter(365 * years, (log, day, random, backend) => {
    const date = dateOfDay(TODAY - 365 * years + day);
    const deal = dailyDeal({ kind: 'island', date });
    const id = randomId(backend);
    const [match, best] = [0, 1].map(() => playAtRandom(simpCity, id, random, deal.rules, deal.seed));
    const record = { ...match.record, origin: { kind: 'daily', date } } as const;
    log.add(SEEN_DEAL, drawsCode(deal), { game: id });
    log.add(PAR, formatCode(deal), { par: 60 + random(30) });
    log.add(BEST, formatCode(deal), { total: 90, aim: 90, moves: [...best.record.moves] });
    addResult(log, { ...match, record }, { time: backend.now().getTime(), utcOffset: 0 }, null);
    log.add(NAME, id, { name: 'Player' });
    log.add(GRADED, id, { grades: record.moves.map(() => (random(4) ? 'best' : 'good')) });
  });
}

/** Processor time, in milliseconds. */
async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await work();
  await nextTurn();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Plays classic games beside logs of 0, 3 and 30 years. */
export async function measureYears(report: (figure: string, result: string) => void): Promise<void> {
  const { App, HOSTED_GAMES } = loadBundled<typeof AppModule & typeof GamesModule>('tools/bench/host.ts');
  // The first round only warms the code up.
  for (const [round, years] of [0, 0, 3, 30].entries()) {
    const files = await logOfYears(years);
    const texts = [...files].map(
      ([path, bytes]) => [path, String(path.endsWith('.gz') ? gunzipSync(bytes) : bytes)] as const,
    );
    const backend = memoryBackend(new Map(texts), () => TODAY * DAY_MS + performance.now());
    const platform = {
      ...backend,
      now: () => new Date(Math.round(backend.now().getTime())),
      startWorker: async () => ({ post: nothing, terminate: nothing }),
      settings: () => ({ singleKeyShortcuts: true }),
      wantsReminders: () => false,
      teamFolder: nothing,
      logError: console.error,
    };
    const display = { post: nothing, showStatus: nothing, showProblem: nothing };
    const app = new App(platform as object as Platform, HOSTED_GAMES, display as object as Display);
    app.opened();
    const opening = await timed(() => app.command({ type: 'go', to: { name: 'menu' } }));
    const [moves, finishes]: number[][] = [[], []];
    for (let game = 0; game < GAMES; game++) {
      await app.command({ type: 'start', game: simpCity.id });
      for (let turn = 1; turn <= 16; turn++) {
        const { offers, picture } = (app.snapshot().screen as GameScreen<CityTypes>).view;
        const text = `${offers[0].code} ${formatSquare(picture, offers[0].previews[0].square)}`;
        (turn < 16 ? moves : finishes).push(await timed(() => app.command({ type: 'move', text })));
      }
    }
    const median = (times: number[]): string => times.sort((a, b) => a - b)[times.length >> 1].toFixed(2);
    const { packed, isFull } = backend.globalState.get('backup') as { packed: string; isFull: boolean };
    const bytes = [...files.values()].reduce((sum, { length }) => sum + length, 0);
    if (round > 0)
      report(
        `After ${years} years of dailies`,
        `${Math.round(bytes / 1000)} KB of files; backup ${Math.round(packed.length / 1000)} KB${isFull ? ', full' : ''}; ` +
          `opening ${opening.toFixed(0)} ms; move ${median(moves)} ms; last move and backup ${median(finishes)} ms`,
      );
  }
}
