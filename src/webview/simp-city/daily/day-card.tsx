// A day's card: its island, and a button for each of its two dailies. The menu shows today's, and the calendar any.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { DailyKind } from '../../../engine/simp-city/daily';
import type { Day } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { sender } from '../../shell/host';
import { PAINT } from '../art/scenery';
import { CityPicture } from '../board/city-picture';
import { TwistNote } from '../board/twist-note';
import { dateInWords } from './dates';
import { Stars } from '../ending/stars';
import { TileArt } from '../art/tile-art';
import './day-card.css';

const MINUTE_MS = 60_000;
const DAILIES = {
  island: { hotkey: 'D', title: 'Daily Island' },
  city: { hotkey: '4', title: 'Daily City' },
};

interface DayCardProps {
  readonly day: Day;
  readonly isToday: boolean;
  /** Whether the island's button is the page's main one. */
  readonly isHome?: boolean;
  /** Its last line. */
  readonly children?: ComponentChildren;
}

/** The card. */
export function DayCard({ day, isToday, isHome, children }: DayCardProps): VNode {
  const { date, picture } = day;
  return (
    <section
      class="day-card"
      aria-label={isToday ? 'Today' : dateInWords(date)}
      style={{ '--sea': PAINT.sea }}
    >
      <div class="day-island" style={{ '--ratio': (picture.width + 0.4) / picture.height }}>
        <CityPicture picture={picture} />
      </div>
      <div class="day-words">
        <p class="day-date">
          {isToday && <strong>Today · </strong>}
          <time dateTime={date}>
            {dateInWords(date, { weekday: 'short', day: 'numeric', month: 'short' })}
          </time>
        </p>
        <h2>{day.islandName}</h2>
        <p class="soft">
          {day.difficulty} · {day.turns} turns
        </p>
        <p class="day-buildings" role="img" aria-label={`Buildings: ${day.buildings.join(', ')}`}>
          {day.buildings.map((code) => (
            <TileArt key={code} class="thumbnail" code={code} city={picture} />
          ))}
        </p>
      </div>
      {day.twist && <TwistNote twist={day.twist} />}
      <div class="day-dailies">
        <DailyButton day={day} kind="island" isToday={isToday} isHome={isHome} />
        <DailyButton day={day} kind="city" isToday={isToday} />
      </div>
      {children && <div class="day-foot">{children}</div>}
    </section>
  );
}

function DailyButton({ day, kind, isToday, isHome }: DayCardProps & { kind: DailyKind }): VNode {
  const { hotkey, title } = DAILIES[kind];
  const result = day[kind];
  // Today's names no date, so that a menu left open over midnight opens the new day's.
  const date = isToday ? undefined : day.date;
  return (
    <Button
      hotkey={hotkey}
      look={isHome ? 'primary' : 'secondary'}
      isHome={isHome}
      title={result ? 'Open your result' : undefined}
      onPress={sender({ type: 'daily', kind, date })}
    >
      {title}{' '}
      <span class="day-result">
        {day.runningTurns[kind]
          ? `turn ${day.runningTurns[kind]}`
          : result && (
              <>
                {result.isPractice && <small>practice</small>}{' '}
                <span>
                  <span class="visually-hidden">scored </span>
                  <strong>{result.score}</strong>
                  {result.rating && <small> · par {result.rating.par}</small>}
                </span>{' '}
                {result.rating && <Stars count={result.rating.stars} />}
              </>
            )}
      </span>
    </Button>
  );
}

/** The time until local midnight. Its timer runs only while the page can be seen. */
export function Countdown(): VNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const tick = (): void => setNow(Date.now());
    const timer = document.hidden ? undefined : setTimeout(tick, MINUTE_MS - (now % MINUTE_MS));
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, [now]);
  const minutes = Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now) / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  return (
    <span>
      Next in {hours > 0 && `${hours}h `}
      {minutes % 60}m
    </span>
  );
}
