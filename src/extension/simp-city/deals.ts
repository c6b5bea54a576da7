// Deals that can be met more than once: the dailies, and codes. Only the first attempt at a daily is ranked.
import { isMatchOf, isOver, type Match } from '../../engine/match';
import { refuse } from '../../engine/result';
import { formatCode, type CodedDeal } from '../../engine/simp-city/sharing/code';
import { dailyDeal, type Daily } from '../../engine/simp-city/daily';
import { simpCity, type CityTypes } from '../../engine/simp-city/game';
import { randomIsland } from '../../engine/simp-city/islands/generate';
import { PRESETS } from '../../engine/simp-city/islands/presets';
import { presetRules } from '../../engine/simp-city/rule-set';
import { confirm, type Action, type ActionResult, type OpenQuestion } from '../action';
import { openPastGame } from '../handlers/history';
import { PRACTICE_TEXTS, practiceNow } from '../state/practice';
import { notePractice, PRACTICE_STATUS } from '../storage/log/practice-status';
import { labelOf } from '../handlers/save';
import { showSession, type Services } from '../services';
import { begin } from '../handlers/start';
import { RESULT } from '../storage/log/results';
import { nameOfDaily, oldScoreOf, resultOfDaily } from './days';
import { SEEN_DEAL } from './entries';
import { codeOf, dailyOf } from './results';

/** Opens a daily: the attempt at it that is running or saved, or else its result, or else a new attempt. */
export function openDaily(services: Services, action: Action<'daily'>): ActionResult {
  const { storage, running, clock } = services;
  const daily: Daily = { kind: action.kind ?? 'city', date: action.date ?? clock.today() };
  const code = formatCode(dailyDeal(daily));
  const isAttempt = (match: Match): boolean =>
    isMatchOf(simpCity, match) && !!dailyOf(match.record) && codeOf(match) === code && !isOver(match);
  const session = running.of(simpCity.id);
  const saved = storage.savedGames.saved(simpCity).read();
  const isSavedAttempt = saved && isAttempt(saved) && saved.record.id !== session?.match.record.id;
  if (isSavedAttempt && !action.isReplay && isRankedAttemptInProgress(services, saved))
    return offerSavedAttempt(services, saved, action);
  if (session && isAttempt(session.match)) return showSession(services, session);
  const result = resultOfDaily(storage.log, daily);
  if (result && !action.isReplay) return openPastGame(services, result.entry);
  return startDaily(services, action, daily);
}

function startDaily(services: Services, action: Action<'daily'>, daily: Daily): ActionResult {
  const { storage, clock, navigation } = services;
  const { date } = daily;
  if (date > clock.today()) return refuse('not-yet', `The deal for ${date} opens on that day.`);
  const { rules, seed } = dailyDeal(daily);
  const seen = storage.log.get(SEEN_DEAL, formatCode({ rules, seed }));
  const question = seen && !action.isReplay && askBeforeSecondAttempt(services, action, daily, seen.game);
  if (question) return question;
  const isPast = date < clock.today();
  const practice = isPast ? 'archive' : seen && 'daily';
  return begin(services, action, {
    game: simpCity,
    options: rules,
    setup: simpCity.deal(rules, seed),
    origin: { kind: isPast ? 'archive' : 'daily', date },
    practice,
    onBegin: () =>
      practice && navigation.tell('news', `This is practice, because ${PRACTICE_TEXTS[practice]}.`),
  });
}

/** The first attempt may be running in another folder, where this one would end its ranking. */
function askBeforeSecondAttempt(
  { storage: { log }, clock }: Services,
  action: Action<'daily'>,
  daily: Daily,
  first: string | null,
): OpenQuestion | undefined {
  const name = nameOfDaily(daily, clock.today());
  const again = { ...action, isReplay: true };
  const choices = [{ label: 'Play again as practice', action: again }];
  const old = oldScoreOf(log, daily);
  if (old !== undefined)
    return { title: 'Play it again?', text: `You finished ${name}, scoring ${old}.`, choices };
  if (!first || log.get(RESULT, first) || log.get(PRACTICE_STATUS, first)?.practice) return undefined;
  const text = `You have begun ${name} before. If that attempt is still running in another folder, a move here makes it practice too.`;
  return { title: 'Start a second attempt?', text, choices };
}

function offerSavedAttempt(services: Services, saved: Match, action: Action<'daily'>): OpenQuestion {
  return {
    title: 'Continue your saved attempt?',
    text: 'Your ranked attempt is saved. Playing the deal again makes both attempts practice.',
    choices: [
      { label: `Load saved game: ${labelOf(services, saved)}`, action: { type: 'load', game: simpCity.id } },
      { label: 'Play again as practice', action: { ...action, isReplay: true } },
    ],
  };
}

/** Whether this is a ranked attempt at a daily that has been begun, so that losing it loses the day's ranking. */
function isRankedAttemptInProgress(services: Services, match: Match): boolean {
  const { origin, moves } = match.record;
  return (
    origin.kind === 'daily' && moves.length > 0 && !isOver(match) && !practiceNow(services.storage.log, match)
  );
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
      ? confirm(action, 'Use up that day’s ranked attempt?', warning, 'Play now as practice')
      : undefined) ??
    begin(services, action, {
      game: simpCity,
      options: rules,
      setup: simpCity.deal(rules, seed),
      origin: { kind: 'code' },
      practice: 'code',
      onBegin: (match) => isMatchOf(simpCity, match) && notePlay(services, match),
    })
  );
}

/** Starts a named island or a random one. The options of the custom game page stay as they were. */
export function startIsland(services: Services, action: Action<'island'>): ActionResult {
  const preset = PRESETS.find(({ name }) => name === action.preset);
  if (action.preset !== undefined && !preset) return refuse('no-such-island', 'There is no such island.');
  const options = preset ? presetRules(preset) : randomIsland(services.platform.randomSeed());
  return begin(services, action, { game: simpCity, options, origin: { kind: 'fresh' } });
}

/** A deal is used up by a move or a hint. Only looking at its first offer shows nothing that a next attempt would not. */
export function notePlay({ storage: { log } }: Services, match: Match<CityTypes>): void {
  const { id, origin } = match.record;
  const seen = log.get(SEEN_DEAL, codeOf(match));
  if (!seen && origin.kind !== 'fresh' && origin.kind !== 'replay')
    log.add(SEEN_DEAL, codeOf(match), { game: id });
  if (!seen?.game || seen.game === id) return;
  // A second attempt shows draws that the first may not have reached, and the other way round.
  if (!log.get(RESULT, seen.game)) notePractice(log, seen.game, 'replay');
  if (!practiceNow(log, match)) notePractice(log, id, 'replay');
}
