// This week's days, and the streak.
import type { VNode } from 'preact';
import { t } from '../../../engine/words';
import type { DayResults } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { Icon } from '../../controls/icon';
import { sender } from '../../shell/host';
import { dateInWords, weekOf } from './dates';
import './week.css';

/** "5-day streak". */
export function Streak({ days }: { days: number }): VNode {
  return (
    <span class="streak">
      <Icon name="flame" /> {t`${days}-day streak`}
    </span>
  );
}

/** A dot for each day, filled if a daily was finished. It opens the calendar. */
export function Week({ today, days }: { today: string; days: readonly DayResults[] }): VNode {
  return (
    <Button
      hotkey="C"
      hasNoCap
      look="quiet"
      class="week"
      title={`${t`Calendar`} (C)`}
      onPress={sender({ type: 'go', to: { name: 'calendar' } })}
    >
      <span class="visually-hidden">{t`Calendar`}</span>
      {weekOf(today).map((date) => {
        const day = days.find((each) => each.date === date);
        const states = [
          day?.isInStreak && 'is-played',
          date === today && 'is-today',
          date > today && 'is-to-come',
        ];
        return (
          <span key={date} class={['week-day', ...states.filter(Boolean)].join(' ')} aria-hidden="true">
            {day?.island?.rating?.hasCrown ? <Icon name="crown" /> : dateInWords(date, { weekday: 'narrow' })}
          </span>
        );
      })}
    </Button>
  );
}
