// The calendar: a month of finished islands, beside the card of the chosen day.
import type { VNode } from 'preact';
import { series, t } from '../../../engine/words';
import type { CalendarDay, CalendarScreen, DayResult } from '../../../extension/protocol';
import { Board, type Cell, type Cursor } from '../../controls/board';
import { Button } from '../../controls/button';
import { Icon } from '../../controls/icon';
import { RecordsPage } from '../../screens/records-page';
import { send } from '../../shell/host';
import { SketchArt } from '../art/sketch';
import { addDays, dateInWords, weekOf } from './dates';
import { DailyButton, DayCard } from './day-card';
import { RatedStars, starsInWords } from '../ending/stars';
import { Medal } from '../face-up/medal';
import { LongestStreak } from '../records/statistics';
import './calendar.css';

const choose = (date: string): void => send({ type: 'go', to: { name: 'calendar', date } });

/** The arrows or a click choose a day, whose card then opens its dailies. */
export function Calendar({ screen: { today, month, day, daily } }: { screen: CalendarScreen }): VNode {
  const first = month[0].date;
  const week = weekOf(first);
  const blanks = week.indexOf(first);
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
    <RecordsPage scene={`calendar ${first}`} class="calendar">
      <div class="stack">
        <div class="spread">
          <h2>{dateInWords(first, { month: 'long', year: 'numeric' })}</h2>
          <div class="row">
            <Button
              hotkey="P"
              look="quiet"
              title={t`Previous month`}
              onPress={() => choose(addDays(first, -1))}
            >
              ‹<span class="visually-hidden">{t`Previous month`}</span>
            </Button>
            <Button
              hotkey="N"
              look="quiet"
              title={t`Next month`}
              isDisabled={nextMonth > today}
              onPress={() => choose(nextMonth)}
            >
              ›<span class="visually-hidden">{t`Next month`}</span>
            </Button>
          </div>
        </div>
        <div class="weekdays" aria-hidden="true">
          {week.map((date) => (
            <span key={date}>{dateInWords(date, { weekday: 'short' })}</span>
          ))}
        </div>
        <Board
          name={t`Days`}
          class="month"
          size={{ width: week.length, height: Math.ceil((blanks + month.length) / week.length) }}
          cursor={cursor}
          isHome
          cell={(at) => cellOf(dateAt(at), month[at - blanks], today, day.date)}
        />
      </div>
      <div class="stack">
        <DayCard day={day} isToday={day.date === today}>
          <DailyButton day={day} kind="island" isToday={day.date === today} />
          <DailyButton day={day} kind="city" isToday={day.date === today} />
          {day.date < today && <p class="soft calendar-note">{t`A past day is played as practice.`}</p>}
        </DayCard>
        <LongestStreak daily={daily} />
      </div>
    </RecordsPage>
  );
}

function cellOf(date: string, results: CalendarDay | undefined, today: string, chosen: string): Cell {
  const words = dateInWords(date);
  if (!results) return { label: words, class: 'is-outside' };
  const result = results.island ?? results.city;
  const hasMedal = results.island?.hasMedal || results.city?.hasMedal;
  const told = [describe(t`Daily Island`, results.island), describe(t`Daily City`, results.city)].filter(
    Boolean,
  );
  if (told.length === 0 && results.isInStreak) told.push(t`played`);
  const states = {
    'is-today': date === today,
    'is-future': date > today,
    'is-chosen': date === chosen,
    'is-played': told.length > 0,
    'is-practice': result?.isPractice,
  };
  return {
    label: series(words, ...told, told.length === 0 && (date > today ? t`to come` : t`not played`)),
    class: Object.entries(states)
      .flatMap(([name, isSo]) => (isSo ? name : []))
      .join(' '),
    key: `${result?.rating?.par} ${hasMedal}`,
    content: (
      <div class="day" aria-hidden="true">
        {results.sketch && <SketchArt class="day-sketch" sketch={results.sketch} />}
        <span class="day-number">{Number(date.slice(-2))}</span>
        {hasMedal && <Medal />}
        {told.length > 0 && (
          <span class="day-stars">
            {result?.rating ? <RatedStars rating={result.rating} /> : <Icon name="check" />}
          </span>
        )}
      </div>
    ),
  };
}

function describe(title: string, result: DayResult | null): string {
  if (!result) return '';
  const facts = [
    `${title} ${result.score}`,
    result.rating && starsInWords(result.rating.stars, result.rating.hasCrown),
    result.hasMedal && t`best city found`,
    result.isPractice && t`practice`,
  ];
  return series(...facts);
}
