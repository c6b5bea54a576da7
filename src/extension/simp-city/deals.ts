// Deals that can be met more than once: the dailies, and codes. Only the first attempt at a daily is ranked.
import { isMatchOf, type Match } from '../../engine/match';
import type { Origin } from '../../engine/record';
import { refuse } from '../../engine/result';
import { dailyDeal, type Daily } from '../../engine/simp-city/daily';
import type { CodedDeal } from '../../engine/simp-city/deal';
import { simpCity, type CityTypes } from '../../engine/simp-city/game';
import { randomIsland } from '../../engine/simp-city/islands/generate';
import { PRESETS } from '../../engine/simp-city/islands/presets';
import { presetRules } from '../../engine/simp-city/rule-set';
import { findTwist } from '../../engine/simp-city/twists';
import { t } from '../../engine/words';
import { confirm, type Action, type ActionResult } from '../action';
import { openPastGame } from '../handlers/history';
import { begin, type NewGame } from '../handlers/start';
import type { ReadonlyServices, Services } from '../services';
import { showSession } from '../state/sessions';
import { modeOf } from '../state/modes';
import { notePractice, practiceText } from '../state/practice';
import type { PracticeReason } from '../storage/log/practice-status';
import { RESULT } from '../storage/log/results';
import { dailyOf, keyOfDaily } from './daily-slot';
import { nameOfDaily, resultOfDaily, runningDaily } from './days';
import { DAILY_SCORE, SEEN_DEAL } from './entries';
import { dealOf, drawsCode } from './results';

const gameOn = ({ rules, seed }: CodedDeal, origin: Origin): NewGame => ({
  game: simpCity,
  options: rules,
  setup: simpCity.deal(rules, seed),
  origin,
});

/** Opens a daily: the attempt at it that is running, or else its result, or a new attempt. */
export function openDaily(services: Services, action: Action<'daily'>): ActionResult {
  const { storage, clock, navigation } = services;
  const today = clock.today();
  const { kind = 'city', date = today } = action;
  const daily: Daily = { kind, date };
  const session = runningDaily(services, daily);
  if (session) return showSession(services, session);
  const result = resultOfDaily(storage.log, daily);
  if (result) return openPastGame(services, result.entry);
  if (date > today) return refuse('not-yet', t`The deal for ${date} opens on that day.`);

  const finished = storage.log.get(DAILY_SCORE, keyOfDaily(daily));
  const text = finished && t`You finished ${nameOfDaily(daily, today)}, scoring ${finished.score}.`;
  return (
    (text ? confirm(action, t`Play it again?`, text, t`Play again as practice`) : undefined) ??
    begin(services, action, {
      ...gameOn(dailyDeal(daily), { kind: date < today ? 'archive' : 'daily', date }),
      onBegin(match) {
        if (finished) notePractice(services, match.record.id, 'daily');
        const practice = practiceText(services, match);
        if (practice) navigation.tell('news', practice);
      },
    })
  );
}

/** Starts the deal of a code. It may be any day's deal, so it is noted as seen. */
export function startFromCode(
  services: Services,
  action: Action,
  deal: CodedDeal,
  warning?: string,
): ActionResult {
  return (
    (warning
      ? confirm(action, t`Use up that day’s ranked attempt?`, warning, t`Play now as practice`)
      : undefined) ??
    begin(services, action, {
      ...gameOn(deal, { kind: 'code' }),
      onBegin(match) {
        // It shows draws that a game which is under way has not reached.
        const first = services.storage.log.get(SEEN_DEAL, drawsCode(deal))?.game;
        if (first && !services.storage.log.get(RESULT, first)) notePractice(services, first, 'replay');
        if (isMatchOf(simpCity, match)) notePlay(services, match);
      },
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
export function notePlay({ storage }: Services, match: Match<CityTypes>): void {
  const { coded } = dealOf(match);
  if (!coded || !modeOf(match.record).usesUpDeal || storage.log.get(SEEN_DEAL, drawsCode(coded))) return;
  storage.log.add(SEEN_DEAL, drawsCode(coded), { game: match.record.id });
  storage.backUp();
}

/** The facts that only a city has for the practice rule: whether its draws were dealt fairly, and seen before. */
export function whyPractice(
  { storage: { log } }: ReadonlyServices,
  match: Match<CityTypes>,
): PracticeReason | null {
  const [{ coded }, daily] = [dealOf(match), dailyOf(match.record)];
  if (!coded) return daily ? 'draws' : null;
  const seen = log.get(SEEN_DEAL, drawsCode(coded));
  if (seen && seen.game !== match.record.id) return daily ? 'daily' : 'replay';
  // Two machines that were not in touch can each begin it, and the first to finish has the ranked result.
  return daily && log.get(DAILY_SCORE, keyOfDaily(daily))?.isPractice === false ? 'daily' : null;
}
