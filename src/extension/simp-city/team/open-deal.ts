// Opens the deal of a code, with care for the ranked attempt that it may use up.
import { isMatchOf, isOver } from '../../../engine/match';
import { dailyDeal, type Daily } from '../../../engine/simp-city/daily';
import { simpCity } from '../../../engine/simp-city/game';
import { formatCode, hasSameDraws, isSameDeal, type CodedDeal } from '../../../engine/simp-city/sharing/code';
import { t } from '../../../engine/words';
import type { Action, ActionResult } from '../../action';
import type { ReadonlyServices, Services } from '../../services';
import { showSession } from '../../state/sessions';
import { dailiesNear, dealAttempted, nameOfDaily, resultsOn, runningDaily } from '../days';
import { openDaily, startFromCode } from '../deals';
import { dealOf } from '../results';
import { rivalsOn, teamIn } from './table';

/** Opens a deal as the daily that it is, or else as practice. */
export function openDeal(services: Services, action: Action, deal: CodedDeal): ActionResult {
  const { running, clock, storage } = services;
  const daily = dailyOfDeal(services, deal);
  const isOwnDeal = daily && isSameDeal(deal, dealAttempted(services, daily) ?? dailyDeal(daily));
  if (isOwnDeal && daily.date <= clock.today()) return openDaily(services, { type: 'daily', ...daily });
  const code = formatCode(deal);
  const session = running.of(simpCity.id);
  const match = session && isMatchOf(simpCity, session.match) && !isOver(session.match) && session.match;
  if (match && dealOf(match).key === code && rivalsOn(storage.log, code))
    return showSession(services, session);
  return startFromCode(services, action, deal, daily && warningFor(services, daily));
}

/** What is lost by seeing a daily's draws in another game, which is nothing once its ranked attempt is over. */
function warningFor(services: ReadonlyServices, daily: Daily): string | undefined {
  const [{ log }, today] = [services.storage, services.clock.today()];
  const name = nameOfDaily(daily, today);
  if (daily.date > today) return t`This is ${name}. If you wait for that day, your first attempt is ranked.`;
  const isDone = daily.date < today || resultsOn(log, daily.date)[daily.kind];
  if (isDone && !runningDaily(services, daily)) return undefined;
  return t`This has the map and draws of ${name}, but is scored differently. Play the daily first, or it becomes practice.`;
}

/** Which daily's draws a deal has. A result says so itself. A bare code does not, so try today ± 2 days. */
function dailyOfDeal({ storage, clock }: ReadonlyServices, deal: CodedDeal): Daily | undefined {
  const told = teamIn(storage.log).deal(formatCode(deal)).daily;
  if (told) return told;
  return dailiesNear(clock.today()).find(
    (daily) => (daily.kind === 'island') === !!deal.rules.map && hasSameDraws(deal, dailyDeal(daily)),
  );
}
