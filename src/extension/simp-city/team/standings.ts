// The standings on one deal, and the cities that go with them.
import { replay } from '../../../engine/replay';
import { DAILY_TITLES } from '../../../engine/simp-city/daily';
import { simpCity } from '../../../engine/simp-city/game';
import { ruleSetName } from '../../../engine/simp-city/rule-set';
import { parseCode, type CodedDeal } from '../../../engine/simp-city/sharing/code';
import { findTwist } from '../../../engine/simp-city/twists';
import { pictureOf, type Picture } from '../../../engine/simp-city/view/view';
import type { Log } from '../../storage/log/log';
import { ratingOf } from '../results';
import { nameOfPlayer, SELF } from './players';
import type { Standings, StandingsRoute, StandingsScreen, Who } from './protocol';
import { teamDeal, type TeamResult, type TeamDeal } from './ranking';

/** A longer list would make every snapshot of the page large. */
export const MOST_ROWS = 100;

/** A player as the page shows them. */
export const whoIs = (log: Log, key: string): Who => ({ name: nameOfPlayer(log, key), isOwn: key === SELF });

/** The city that some moves make on a deal, or null if they do not replay. */
function finalPicture({ rules, seed }: CodedDeal, moves: readonly string[]): Picture | null {
  const state = replay(simpCity, rules, simpCity.deal(rules, seed), moves);
  return state.ok ? pictureOf(state.value.city) : null;
}

/** "Daily Island 2026-12-25 · Plazas", or for any other deal the name of its rules. */
export function titleOf({ code, daily }: TeamDeal): string {
  const deal = parseCode(code);
  if (!deal.ok) return code;
  if (!daily) return ruleSetName(deal.value.rules);
  const twist = findTwist(deal.value.rules.twist)?.name;
  return [`${DAILY_TITLES[daily.kind]} ${daily.date}`, twist].filter(Boolean).join(' · ');
}

/** The reader's own game on a deal: the one asked for, or else the best placed. */
function ownGame({ results }: TeamDeal, id?: string): TeamResult | undefined {
  const own = results.filter(({ isPasted }) => !isPasted);
  return own.find((each) => each.id === id) ?? own.at(0);
}

/** A deal's pasted results, with the reader's game that counts and the one that they are looking at. */
export function standingsOf(log: Log, deal: TeamDeal, own = ownGame(deal)): Standings {
  const listed = deal.results.filter((each) => each.isPasted || each.place !== null || each === own);
  const rows = listed
    .filter(({ isPasted }, index) => index < MOST_ROWS || !isPasted)
    .map(({ id, player, place, score, isPractice }) => ({
      ...whoIs(log, player),
      id,
      place,
      score,
      isPractice,
      rating: ratingOf(log, deal.code, score),
    }));
  return { code: deal.code, title: titleOf(deal), rows, unlisted: listed.length - rows.length };
}

/** The Standings screen. No city leaves the host until the reader has finished that deal here. */
export function standingsScreen(log: Log, route: StandingsRoute): StandingsScreen | undefined {
  const coded = parseCode(route.code);
  if (!coded.ok) return undefined;
  const deal = teamDeal(log, route.code);
  const own = ownGame(deal, route.own);
  const pasted = deal.results.filter(({ isPasted }) => isPasted);
  const chosen = pasted.find(({ id }) => id === route.rival) ?? pasted.at(0);
  const [ours, theirs] =
    own && chosen ? [own, chosen].map(({ moves }) => finalPicture(coded.value, moves)) : [];
  return {
    ...standingsOf(log, deal, own),
    name: 'standings',
    route,
    chosen: chosen?.id ?? null,
    finished: own?.id ?? null,
    cities: ours && theirs ? { ours, theirs } : null,
  };
}
