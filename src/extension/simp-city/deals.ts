// Deals that can be met more than once: the dailies, and codes. Only the first attempt at a daily is ranked.
import { isMatchOf, type Match } from '../../engine/match';
import { refuse } from '../../engine/result';
import type { CodedDeal } from '../../engine/simp-city/sharing/code';
import { dailyDeal, type Daily } from '../../engine/simp-city/daily';
import { simpCity, type CityTypes } from '../../engine/simp-city/game';
import { randomIsland } from '../../engine/simp-city/islands/generate';
import { PRESETS } from '../../engine/simp-city/islands/presets';
import { presetRules } from '../../engine/simp-city/rule-set';
import { findTwist } from '../../engine/simp-city/twists';
import { t } from '../../engine/words';
import { confirm, type Action, type ActionResult } from '../action';
import { openPastGame } from '../handlers/history';
import { PRACTICE_TEXTS, practiceNow } from '../state/practice';
import { notePractice } from '../storage/log/practice-status';
import { load } from '../handlers/save';
import { showSession, type Services } from '../services';
import { begin } from '../handlers/start';
import { RESULT } from '../storage/log/results';
import { isAttempt, nameOfDaily, resultOfDaily, runningDaily, scoreWithoutMoves } from './days';
import { SEEN_DEAL } from './entries';
import { dailyOf, dealOf, drawsCode } from './results';

/** Opens a daily: the attempt at it that is running, or else its result, or its saved attempt, or a new one. */
export function openDaily(services: Services, action: Action<'daily'>): ActionResult {
  const { log, savedGames } = services.storage;
  const daily: Daily = { kind: action.kind ?? 'city', date: action.date ?? services.clock.today() };
  const session = runningDaily(services, daily);
  if (session) return showSession(services, session);
  const result = resultOfDaily(log, daily);
  if (result) return openPastGame(services, result.entry);
  const saved = savedGames.saved(simpCity).read();
  if (saved && isAttempt(saved, daily) && !practiceNow(log, saved) && !services.running.hasLapsed(saved))
    return load(services, { type: 'load', game: simpCity.id });
  return startDaily(services, action, daily);
}

function startDaily(services: Services, action: Action<'daily'>, daily: Daily): ActionResult {
  const { storage, clock, navigation } = services;
  const { date } = daily;
  if (date > clock.today()) return refuse('not-yet', t`The deal for ${date} opens on that day.`);
  const { rules, seed } = dailyDeal(daily);
  const finished = scoreWithoutMoves(storage.log, daily);
  if (finished) {
    const text = t`You finished ${nameOfDaily(daily, clock.today())}, scoring ${finished.score}.`;
    const question = confirm(action, t`Play it again?`, text, t`Play again as practice`);
    if (question) return question;
  }
  const isPast = date < clock.today();
  const practice = isPast
    ? 'archive'
    : (finished ?? storage.log.get(SEEN_DEAL, drawsCode({ rules, seed }))) && 'daily';
  return begin(services, action, {
    game: simpCity,
    options: rules,
    setup: simpCity.deal(rules, seed),
    origin: { kind: isPast ? 'archive' : 'daily', date },
    practice,
    onBegin: () => practice && navigation.tell('news', PRACTICE_TEXTS[practice]),
  });
}

/** Starts the deal of a code. It may be any day's deal, so it is noted as seen. */
export function startFromCode(
  services: Services,
  action: Action,
  { rules, seed }: CodedDeal,
  warning?: string,
): ActionResult {
  return (
    (warning
      ? confirm(action, t`Use up that day’s ranked attempt?`, warning, t`Play now as practice`)
      : undefined) ??
    begin(services, action, {
      game: simpCity,
      options: rules,
      setup: simpCity.deal(rules, seed),
      origin: { kind: 'code' },
      onBegin: (match) => isMatchOf(simpCity, match) && notePlay(services, match),
    })
  );
}

/** Starts a named island or a random one, under any twist. The options of the custom game page stay as they were. */
export function startIsland(services: Services, action: Action<'island'>): ActionResult {
  const preset = PRESETS.find(({ id }) => id === action.preset);
  if (action.preset !== undefined && !preset) return refuse('no-such-island', t`There is no such island.`);
  const twist = findTwist(action.twist);
  const options = preset
    ? { ...presetRules(preset), ...(twist && { twist: twist.id }) }
    : randomIsland(services.platform.randomSeed(), twist);
  return begin(services, action, { game: simpCity, options, origin: { kind: 'fresh' } });
}

/** A deal is used up by a move or a hint. Only looking at its first offer shows nothing that a next attempt would not. */
export function notePlay({ storage: { log } }: Services, match: Match<CityTypes>): void {
  const { id, origin } = match.record;
  const code = drawsCode(dealOf(match));
  const seen = log.get(SEEN_DEAL, code);
  if (!seen && origin.kind !== 'fresh' && origin.kind !== 'replay') log.add(SEEN_DEAL, code, { game: id });
  const daily = origin.kind === 'daily' && dailyOf(match.record);
  // Another machine may have finished it meanwhile.
  if (daily && scoreWithoutMoves(log, daily)) notePractice(log, id, 'daily');
  if (!seen?.game || seen.game === id) return;
  // A second attempt shows draws that the first may not have reached, and the other way round.
  if (!log.get(RESULT, seen.game)) notePractice(log, seen.game, 'replay');
  if (!practiceNow(log, match)) notePractice(log, id, 'replay');
}
