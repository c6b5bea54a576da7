// What a large team costs: reading its chat, and opening its table.
import { seededRandom, type Random } from '../../src/engine/random';
import { dailyDeal, type Daily } from '../../src/engine/simp-city/daily';
import { simpCity } from '../../src/engine/simp-city/game';
import type { CityState } from '../../src/engine/simp-city/rules';
import { totalScore } from '../../src/engine/simp-city/score';
import { LONGEST_CHAT, parseChat, type PastedResult } from '../../src/engine/simp-city/sharing/chat';
import { formatShare } from '../../src/engine/simp-city/sharing/share';
import { dateOfDay, dayOfDate, PlayerClock } from '../../src/extension/calendar';
import { entriesOf, keepResult } from '../../src/extension/simp-city/team/paste';
import { timeEnter } from './latency';
import { playAtRandom } from './random-game';
import { logAfter } from './records';
import type { Rig } from './rig';

export const PLAYERS = 50;
const DAYS = 365;
const OPENINGS = 11;

/** Every player's result on the island of so many days ago. */
function resultsOfDay(daysAgo: number, random: Random): (PastedResult & { name: string })[] {
  const today = dayOfDate(new PlayerClock(() => new Date()).today());
  const daily: Daily = { kind: 'island', date: dateOfDay(today - daysAgo) };
  const deal = dailyDeal(daily);
  return Array.from({ length: PLAYERS }, (_, index) => {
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
