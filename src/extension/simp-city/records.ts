// Records: its tabs, and which of them it opens on.
import { t } from '../../engine/words';
import type { Tab } from '../protocol';
import type { Services } from '../services';
import { RESULT } from '../storage/log/results';
import { cityResults } from './results';
import { hasTeam } from './team/team';

/** The tabs of Records, in order. */
export function recordsTabs({ storage: { log } }: Services): Tab[] {
  const team: Tab[] = hasTeam(log) ? [{ title: t`Team`, hotkey: 'T', route: { name: 'team' } }] : [];
  return [
    { title: t`Calendar`, hotkey: 'C', route: { name: 'calendar' } },
    { title: t`History`, hotkey: 'H', route: { name: 'history' } },
    { title: t`High scores`, hotkey: 'S', route: { name: 'scores' } },
    { title: t`Statistics`, hotkey: 'A', route: { name: 'statistics' } },
    ...team,
  ];
}

/** Opens the calendar for a player of dailies, the high scores for one of other cities, and else History. */
export function openRecords({ storage: { log }, navigation }: Services): void {
  const cities = cityResults(log);
  const dailies = cities.filter(({ daily }) => daily).length;
  const tabs = [
    { name: 'scores', games: cities.length - dailies },
    { name: 'calendar', games: dailies },
    { name: 'history', games: log.all(RESULT).length - cities.length },
  ] as const;
  navigation.go({ name: tabs.reduce((most, tab) => (tab.games > most.games ? tab : most)).name });
}
