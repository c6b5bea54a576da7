// Pasted codes, results and chats: what they start, the rivals that they bring, and the standings on a deal.
import { isMatchOf, isOver } from '../../engine/match';
import { replay } from '../../engine/replay';
import { parseChat, type Chat } from '../../engine/simp-city/sharing/chat';
import {
  formatCode,
  hasSameDraws,
  isSameDeal,
  parseCode,
  type CodedDeal,
} from '../../engine/simp-city/sharing/code';
import { DAILY_KINDS, DAILY_TITLES, dailyDeal, type Daily } from '../../engine/simp-city/daily';
import { simpCity } from '../../engine/simp-city/game';
import { ruleSetName } from '../../engine/simp-city/rule-set';
import { pictureOf, type Picture } from '../../engine/simp-city/view/view';
import { counted } from '../../engine/words';
import { dateOfDay, dayOfDate, MOST_ZONE_DAYS } from '../calendar';
import type { Action, ActionResult } from '../action';
import { showSession, type Services } from '../services';
import type { Entry } from '../storage/log/entries';
import { hashOf } from '../storage/json';
import type { Log } from '../storage/log/log';
import { practiceOf } from '../storage/log/results';
import { dealAttempted, nameOfDaily, resultOfDaily, runningDaily, scoreWithoutMoves } from './days';
import { openDaily, startFromCode } from './deals';
import { RIVAL, type RivalResult } from './entries';
import type { StandingsRoute, StandingsRow, StandingsScreen } from './protocol';
import { cityResults, codeOf, firstResultOn, ratingOf } from './results';

const MOST_BAD_CODES_NAMED = 3;
/** A longer list would make every snapshot of the page large. */
const MOST_ROWS = 100;

/** Takes in pasted text. One code or result opens its deal, and a chat with more shows the standings. */
export function paste(services: Services, action: Action<'playCode'>): ActionResult {
  const chat = parseChat(action.text);
  if (!chat.ok) return chat;
  const { storage, navigation } = services;
  const { deal, results, badCodes } = chat.value;
  keepRivals(storage.log, chat.value);
  for (const { message } of badCodes.slice(0, MOST_BAD_CODES_NAMED)) navigation.tell('problem', message);
  if (badCodes.length > MOST_BAD_CODES_NAMED)
    navigation.tell(
      'problem',
      `${counted(badCodes.length - MOST_BAD_CODES_NAMED, 'more code')} could not be read.`,
    );
  const code = formatCode(deal);
  const own = firstResultOn(storage.log, code)?.entry.moves.join();
  const isAnswer = own !== undefined && results.some(({ moves }) => moves.join() !== own);
  if (results.length > 0 && (isAnswer || results.length + badCodes.length > 1))
    return navigation.go({ name: 'standings', code });
  return openDeal(services, action, deal);
}

function openDeal(services: Services, action: Action, deal: CodedDeal): ActionResult {
  const { running, clock, storage } = services;
  const daily = dailyOfDeal(services, deal);
  const isOwnDeal = daily && isSameDeal(deal, dealAttempted(services, daily) ?? dailyDeal(daily));
  if (isOwnDeal && daily.date <= clock.today()) return openDaily(services, { type: 'daily', ...daily });
  const code = formatCode(deal);
  const session = running.of(simpCity.id);
  const isPlaying =
    session && isMatchOf(simpCity, session.match) && !isOver(session.match) && codeOf(session.match) === code;
  if (isPlaying && rivalsOn(storage.log, code).length > 0) return showSession(services, session);
  return startFromCode(services, action, deal, daily && warningFor(services, daily));
}

/** What is lost by seeing a daily's draws in another game, which is nothing once its ranked attempt is over. */
function warningFor(services: Services, daily: Daily): string | undefined {
  const { log } = services.storage;
  const today = services.clock.today();
  const name = nameOfDaily(daily, today);
  if (daily.date > today) return `This is ${name}. If you wait for that day, your first attempt is ranked.`;
  const isDone = daily.date < today || (resultOfDaily(log, daily) ?? scoreWithoutMoves(log, daily));
  if (isDone && !runningDaily(services, daily)) return undefined;
  return `This has the map and draws of ${name}, but is scored differently. Play the daily first, or it becomes practice.`;
}

/** Which daily's draws a deal has. A result says so itself. A bare code does not, so try today ± 2 days. */
function dailyOfDeal({ storage, clock }: Services, deal: CodedDeal): Daily | undefined {
  const code = formatCode(deal);
  const told =
    rivalsOn(storage.log, code).find(({ daily }) => daily)?.daily ?? firstResultOn(storage.log, code)?.daily;
  if (told) return told;
  const first = dayOfDate(clock.today()) - MOST_ZONE_DAYS;
  return Array.from({ length: 2 * MOST_ZONE_DAYS + 1 }, (_, day) => dateOfDay(first + day))
    .flatMap((date) => DAILY_KINDS.map((kind) => ({ kind, date })))
    .find((daily) => (daily.kind === 'island') === !!deal.rules.map && hasSameDraws(deal, dailyDeal(daily)));
}

function keepRivals(log: Log, { results }: Chat): void {
  for (const { deal, daily, name, score, moves, isPractice } of results) {
    const code = formatCode(deal);
    const id = hashOf(JSON.stringify([code, name, moves]));
    if (!log.get(RIVAL, id)) log.add(RIVAL, id, { code, daily, name, score, moves: [...moves], isPractice });
  }
}

/** The results that have been pasted for a deal, highest first, without the player's own game. */
export function rivalsOn(log: Log, code: string, ownMoves?: readonly string[]): Entry<RivalResult>[] {
  const rivals = log.derive(rivalsByDeal).get(code) ?? [];
  const own = ownMoves?.join();
  return rivals.filter(({ moves }) => moves.join() !== own);
}

function rivalsByDeal(log: Log): Map<string, Entry<RivalResult>[]> {
  const all = log.all(RIVAL).sort((one, other) => other.score - one.score);
  const gameOf = ({ code, moves }: RivalResult): string => `${code} ${moves.join()}`;
  // A result that was pasted bare and again in its chat is one result.
  const named = new Set(all.filter(({ name }) => name !== null).map(gameOf));
  const byDeal = new Map<string, Entry<RivalResult>[]>();
  for (const rival of all.filter((each) => each.name !== null || !named.has(gameOf(each)))) {
    const rivals = byDeal.get(rival.code) ?? [];
    rivals.push(rival);
    byDeal.set(rival.code, rivals);
  }
  return byDeal;
}

/** The city that some moves make on a deal, or null if they do not replay. */
export function finalPicture({ rules, seed }: CodedDeal, moves: readonly string[]): Picture | null {
  const state = replay(simpCity, rules, simpCity.deal(rules, seed), moves);
  return state.ok ? pictureOf(state.value.city) : null;
}

/** The standings on a deal. No city leaves the host until the player has finished that deal. */
export function standingsScreen(services: Services, route: StandingsRoute): StandingsScreen | undefined {
  const { log } = services.storage;
  const { code } = route;
  const deal = parseCode(code);
  if (!deal.ok) return undefined;
  const own =
    cityResults(log).find((result) => result.entry.id === route.own && result.code === code) ??
    firstResultOn(log, code);
  const rivals = rivalsOn(log, code, own?.entry.moves);
  const rowOf = (id: string, name: string | null, score: number, isPractice: boolean): StandingsRow => ({
    id,
    name,
    score,
    isPractice,
    isOwn: id === own?.entry.id,
    place: 1 + [...rivals, ...(own ? [own] : [])].filter((other) => other.score > score).length,
    rating: ratingOf(log, code, score),
  });
  const rows = [
    ...(own ? [rowOf(own.entry.id, null, own.score, practiceOf(log, own.entry) !== null)] : []),
    ...rivals
      .slice(0, MOST_ROWS)
      .map(({ id, name, score, isPractice }) => rowOf(id, name, score, isPractice)),
  ].sort((one, other) => one.place - other.place);
  const rival = rivals.find(({ id }) => id === route.rival) ?? rivals.at(0);
  const [ours, theirs] =
    own && rival ? [own.entry, rival].map(({ moves }) => finalPicture(deal.value, moves)) : [];
  const daily = dailyOfDeal(services, deal.value);
  return {
    name: 'standings',
    route,
    title: daily ? `${DAILY_TITLES[daily.kind]} ${daily.date}` : ruleSetName(deal.value.rules),
    rows,
    unlisted: Math.max(0, rivals.length - MOST_ROWS),
    cities: rival && ours && theirs ? { rival: rival.id, ours, theirs } : null,
  };
}
