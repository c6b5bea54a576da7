// What a large team costs: reading its chat, and opening its table.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { seededRandom, type Random } from '../../src/engine/random';
import { dailyDeal, type Daily } from '../../src/engine/simp-city/daily';
import { simpCity } from '../../src/engine/simp-city/game';
import type { CityState } from '../../src/engine/simp-city/rules';
import { totalScore } from '../../src/engine/simp-city/score';
import { LONGEST_CHAT, parseChat, type PastedResult } from '../../src/engine/simp-city/sharing/chat';
import { formatShare } from '../../src/engine/simp-city/sharing/share';
import { dateOfDay, dayOfDate, PlayerClock } from '../../src/extension/calendar';
import { entriesOf, keepResult } from '../../src/extension/simp-city/team/paste';
import { EXTENSION_ID, scratchFolder } from '../paths';
import { timeEnter } from './latency';
import { playAtRandom } from './random-game';
import { logAfter } from './records';
import type { Rig } from './rig';

export const PLAYERS = 50;
const DAYS = 365;
const OPENINGS = 11;

/** Every player's result on the island of so many days ago. */
function resultsOfDay(
  daysAgo: number,
  random: Random,
  players = PLAYERS,
): (PastedResult & { name: string })[] {
  const today = dayOfDate(new PlayerClock(() => new Date()).today());
  const daily: Daily = { kind: 'island', date: dateOfDay(today - daysAgo) };
  const deal = dailyDeal(daily);
  return Array.from({ length: players }, (_, index) => {
    const { record, state } = playAtRandom(simpCity, 'shared', random, deal.rules, deal.seed);
    const { city } = state as CityState;
    const player = index + 1;
    return {
      deal,
      daily,
      moves: record.moves,
      city,
      score: totalScore(city),
      isPractice: false,
      player,
      name: `Player ${player}`,
    };
  });
}

/** The log after a year of pasting each day's chat. */
export function logOfTeam(): Promise<Map<string, Buffer>> {
  return logAfter(DAYS, (log, day, random) => {
    for (const result of entriesOf(resultsOfDay(DAYS - 1 - day, random))) keepResult(log, result);
  });
}

/** From Enter on the Today card's line to the painted tab. Only the first has to work the year out. */
export async function timeTeamTab(rig: Rig): Promise<number[]> {
  await rig.open('simpCity.mainMenu');
  const times: number[] = [];
  while (times.length < OPENINGS) {
    await rig.ui.getByRole('button', { name: /have played/ }).focus();
    times.push(await timeEnter(rig, 500));
    await rig.page.keyboard.press('Escape');
  }
  await rig.closeTabs();
  return times;
}

/** Times the reading of chats, and of the text that is slowest to normalise. */
export function measurePasting(report: (figure: string, result: string) => void): void {
  const random = seededRandom(1);
  const days = Array.from({ length: 7 }, (_, day) => resultsOfDay(day, random).map(formatShare).join('\n\n'));
  const marks = (length: number): string => 'a'.padEnd(length, '\u0301\u0316');
  const texts = {
    [`A day of ${PLAYERS} players`]: days[0],
    [`A week of ${PLAYERS} players`]: days.join('\n\n'),
    '25,000 combining marks': marks(LONGEST_CHAT / 4),
    '100,000 combining marks': marks(LONGEST_CHAT),
  };
  for (const [what, text] of Object.entries(texts)) {
    const times = Array.from({ length: 5 }, () => {
      const start = performance.now();
      parseChat(text);
      return performance.now() - start;
    });
    report(`${what}, median`, `${times.sort((a, b) => a - b)[2].toFixed(0)} ms`);
  }
}

const FOLDER_PLAYERS = 100;
/** As many as an installation writes. */
const FOLDER_DAYS = 14;

/** A folder with a full file for each player. */
function fillTeamFolder(folder: string): void {
  const random = seededRandom(1);
  const days = Array.from({ length: FOLDER_DAYS }, (_, day) => resultsOfDay(day, random, FOLDER_PLAYERS));
  for (let player = 0; player < FOLDER_PLAYERS; player++)
    writeFileSync(
      join(folder, `simp-city-${player}.txt`),
      days.map((day) => formatShare(day[player])).join('\n\n'),
    );
}

/** Times the menu with no folder and with a full one: on opening, and on each return from another page. */
export async function measureTeamFolder(
  rig: Rig,
  report: (figure: string, result: string) => void,
): Promise<void> {
  const file = join(String(await rig.ask('storageFolder')), '..', 'settings.json');
  const [settings, folder] = [readFileSync(file, 'utf8'), scratchFolder()];
  fillTeamFolder(folder);
  const median = (times: number[]): string => times.sort((a, b) => a - b)[times.length >> 1].toFixed(0);
  for (const path of ['', folder]) {
    writeFileSync(file, JSON.stringify({ ...JSON.parse(settings), 'simpCity.teamFolder': path }));
    await rig.reload();
    const [openings, returns] = [[], []] as number[][];
    await rig.ask('watchBlocks');
    const start = performance.now();
    await rig.open('simpCity.mainMenu');
    if (path) await rig.ui.getByRole('button', { name: `${FOLDER_PLAYERS} have played` }).waitFor();
    const [filled, block] = [performance.now() - start, await rig.ask('longestBlock')];
    while (openings.length < OPENINGS) {
      await rig.closeTabs();
      await pause(500);
      const opened = performance.now();
      await rig.open('simpCity.mainMenu');
      openings.push(performance.now() - opened);
      await rig.ask('run', 'simpCity.history');
      await rig.ui.getByRole('button', { name: 'Back' }).focus();
      returns.push(await timeEnter(rig, 100));
    }
    await rig.closeTabs();
    report(
      path ? `Menu, ${FOLDER_PLAYERS} players in a folder` : 'Menu, no team folder',
      `opening ${median(openings)} ms; return ${median(returns)} ms; first visit complete in ${filled.toFixed(0)} ms, longest block ${block.toFixed(0)} ms`,
    );
  }
  writeFileSync(file, settings);
  rmSync(join(String(await rig.ask('storageFolder')), EXTENSION_ID, 'records'), {
    recursive: true,
    force: true,
  });
  await rig.reload();
}
