// The calendar: a month of stars, beside the card of the chosen day.
import type { VNode } from 'preact';
import { counted } from '../../../engine/words';
import type { CalendarScreen, DayResult, DayResults } from '../../../extension/protocol';
import { Board, type Cell, type Cursor } from '../../controls/board';
import { Button } from '../../controls/button';
import { Icon } from '../../controls/icon';
import { BackButton, Page } from '../../screens/page';
import { send, sender } from '../../shell/host';
import { addDays, dateInWords, weekdayOf } from './dates';
import { DayCard } from './day-card';
import { Stars } from '../ending/stars';
import { Streak } from '../records/statistics';
import './calendar.css';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

const choose = (date: string): void => send({ type: 'go', to: { name: 'calendar', date } });

/** The arrows or a click choose a day, whose card then opens its dailies. */
export function Calendar({ screen: { today, month, day, daily } }: { screen: CalendarScreen }): VNode {
  const first = month[0].date;
  const blanks = weekdayOf(first);
  const dateAt = (square: number): string => addDays(first, square - blanks);
  const square = blanks + month.findIndex(({ date }) => date === day.date);
  const nextMonth = addDays(first, month.length);
  // The host holds the chosen day, since it makes that day's island.
  const cursor: Cursor = {
    square,
    active: square,
    moveTo: (next) => choose(dateAt(next)),
    hover() {},
    setShown() {},
  };
  return (
    <Page
      scene={`calendar ${first}`}
      title="Calendar"
      corner={<BackButton onPress={sender({ type: 'go', to: { name: 'menu' } })} />}
      class="calendar"
    >
      <div class="stack">
        <div class="spread">
          <h2>{dateInWords(first, { month: 'long', year: 'numeric' })}</h2>
          <div class="row">
            <Button hotkey="P" look="quiet" title="Previous month" onPress={() => choose(addDays(first, -1))}>
              ‹<span class="visually-hidden">Previous month</span>
            </Button>
            <Button
              hotkey="N"
              look="quiet"
              title="Next month"
              isDisabled={nextMonth > today}
              onPress={() => choose(nextMonth)}
            >
              ›<span class="visually-hidden">Next month</span>
            </Button>
          </div>
        </div>
        <div class="weekdays" aria-hidden="true">
          {WEEKDAYS.map((name) => (
            <span key={name}>{name}</span>
          ))}
        </div>
        <Board
          name="Days"
          class="month"
          size={{ width: WEEKDAYS.length, height: Math.ceil((blanks + month.length) / WEEKDAYS.length) }}
          cursor={cursor}
          isHome
          cell={(at) => cellOf(dateAt(at), month[at - blanks], today, day.date)}
        />
      </div>
      <div class="stack">
        <DayCard day={day} isToday={day.date === today}>
          {day.date === today ? 'Your first attempt at each is ranked.' : 'A past day is played as practice.'}
        </DayCard>
        <Streak daily={daily} />
      </div>
    </Page>
  );
}

function cellOf(date: string, results: DayResults | undefined, today: string, chosen: string): Cell {
  const words = dateInWords(date);
  if (!results) return { label: words, class: 'is-outside' };
  const played = [results.island, results.city];
  const told = [describe('Daily Island', results.island), describe('Daily City', results.city)].filter(
    Boolean,
  );
  const isBare = told.length === 0 && results.isInStreak;
  if (isBare) told.push('played');
  const states = {
    'is-today': date === today,
    'is-future': date > today,
    'is-chosen': date === chosen,
    'is-played': told.length > 0,
  };
  return {
    label: `${words}, ${told.join('; ') || (date > today ? 'to come' : 'not played')}`,
    class: Object.entries(states)
      .flatMap(([name, isSo]) => (isSo ? name : []))
      .join(' '),
    content: (
      <div class="day" aria-hidden="true">
        <span class="day-number">{Number(date.slice(-2))}</span>
        {played.map((result, row) => (
          <span key={row} class={result?.isPractice ? 'day-stars is-practice' : 'day-stars'}>
            {result && (result.rating ? <Stars count={result.rating.stars} /> : <Icon name="check" />)}
            {isBare && row === 0 && <Icon name="check" />}
          </span>
        ))}
      </div>
    ),
  };
}

function describe(title: string, result: DayResult | null): string {
  if (!result) return '';
  const stars = result.rating ? `, ${counted(result.rating.stars, 'star')}` : '';
  return `${title} ${result.score}${stars}${result.isPractice ? ', practice' : ''}`;
}
