// Deals that can be met more than once: a day's city, and a code. Only the first go at one is ranked.
import { isMatchOf, isOver, type Match } from '../../engine/match';
import { formatCode, parseCode } from '../../engine/simp-city/code';
import { dailySeed } from '../../engine/simp-city/daily';
import { simpCity, type CityTypes } from '../../engine/simp-city/game';
import { CLASSIC } from '../../engine/simp-city/rule-set';
import type { Action, ActionResult, OpenQuestion } from '../session/action';
import { markDealReplayed, PRACTICE_TEXTS, practiceReason } from '../session/practice';
import { labelOf } from '../session/saving';
import { showSession, type Services } from '../session/services';
import { begin } from '../session/starting';
import { SEEN_DEAL } from './entries';

const codeOf = ({ record }: Match<CityTypes>): string =>
  formatCode({ rules: record.options, seed: record.setup.seed });

/** Starts today's city, or returns to the go at it that is running or saved. */
export function startDaily(services: Services, action: Action<'daily'>): ActionResult {
  const { storage, running, clock, navigation } = services;
  const date = clock.today();
  const isToday = (match: Match): boolean =>
    match.record.origin.kind === 'daily' && match.record.origin.date === date && !isOver(match);
  const session = running.of(simpCity);
  const saved = storage.savedGames.saved(simpCity).read();
  const isSavedGo = saved && isToday(saved) && saved.record.id !== session?.match.record.id;
  if (isSavedGo && !action.isReplay && practiceReason(services, saved) === null) return offerSavedGo(saved);
  if (session && isToday(session.match)) return showSession(services, session);

  const seed = dailySeed(date);
  const isSecondGo = storage.log.get(SEEN_DEAL, formatCode({ rules: CLASSIC, seed })) !== undefined;
  return begin(services, action, {
    game: simpCity,
    options: CLASSIC,
    setup: simpCity.deal(CLASSIC, seed),
    origin: { kind: 'daily', date },
    practice: isSecondGo ? 'daily' : undefined,
    onBegin(match) {
      if (isSecondGo) navigation.tell('news', `This is practice, because ${PRACTICE_TEXTS.daily}.`);
      noteSeen(services, match);
    },
  });
}

function offerSavedGo(saved: Match): OpenQuestion {
  return {
    title: 'Continue today’s city?',
    text: 'Your ranked go is saved. Playing the deal again makes both goes practice.',
    choices: [
      { label: `Load saved game: ${labelOf(saved)}`, action: { type: 'load', game: simpCity.id } },
      { label: 'Play again as practice', action: { type: 'daily', isReplay: true } },
    ],
  };
}

/** Starts the deal of a pasted code. It may be any day's city, so it is noted as seen. */
export function startFromCode(services: Services, action: Action<'playCode'>): ActionResult {
  const code = parseCode(action.text);
  if (!code.ok) return code;
  const { rules, seed } = code.value;
  return begin(services, action, {
    game: simpCity,
    options: rules,
    setup: simpCity.deal(rules, seed),
    origin: { kind: 'code' },
    onBegin: (match) => noteSeen(services, match),
  });
}

/** A move in a second go shows draws that the first go may not have reached, which makes that one practice. */
export function noteMove(services: Services, match: Match<CityTypes>): void {
  const first = services.storage.log.get(SEEN_DEAL, codeOf(match))?.game;
  if (first && first !== match.record.id) markDealReplayed(services, first);
}

function noteSeen({ storage: { log } }: Services, match: Match): void {
  if (isMatchOf(simpCity, match) && !log.get(SEEN_DEAL, codeOf(match)))
    log.add(SEEN_DEAL, codeOf(match), { game: match.record.id });
}
