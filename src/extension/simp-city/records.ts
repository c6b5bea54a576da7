// Records: its tabs, and which of them it opens on.
import { t } from '../../engine/words';
import type { Tab } from '../protocol';
import type { Services } from '../services';
import { modeOf } from '../state/modes';
import { RESULT } from '../storage/log/results';
import { cityResults } from './results';

/** The tabs of Records, in order. */
export function recordsTabs(): Tab[] {
  return [
    { title: t`Calendar`, hotkey: 'C', route: { name: 'calendar' } },
    { title: t`History`, hotkey: 'H', route: { name: 'history' } },
    { title: t`High scores`, hotkey: 'S', route: { name: 'scores' } },
    { title: t`Statistics`, hotkey: 'A', route: { name: 'statistics' } },
    { title: t`Team`, hotkey: 'T', route: { name: 'team' } },
  ];
}

/** Opens the calendar for a player of dailies, the high scores for one of other cities, and else History. */
export function openRecords({ storage: { log }, navigation }: Services): void {
  const cities = cityResults(log).filter(({ entry }) => !modeOf(entry).isFaceUp);
  const dailies = cities.filter(({ daily }) => daily).length;
  const tabs = [
    { name: 'scores', games: cities.length - dailies },
    { name: 'calendar', games: dailies },
    { name: 'history', games: log.all(RESULT).length - cityResults(log).length },
  ] as const;
  navigation.go({ name: tabs.reduce((most, tab) => (tab.games > most.games ? tab : most)).name });
}
