// A day's card: its island and its twist. The menu shows today's, and the calendar any.
import type { ComponentChildren, VNode } from 'preact';
import type { DailyKind } from '../../../engine/simp-city/daily';
import { listed, t } from '../../../engine/words';
import type { Day } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { sender } from '../../shell/host';
import { usePane } from '../../shell/layout';
import { PAINT } from '../art/scenery';
import { CityPicture } from '../board/city-picture';
import { TwistNote } from '../board/twist-note';
import { dateInWords } from './dates';
import { RatedStars } from '../ending/stars';
import { Medal } from '../face-up/medal';
import { TileArt } from '../art/tile-art';
import './day-card.css';

const DAILIES = {
  island: { hotkey: 'D', title: t`Daily Island` },
  city: { hotkey: '4', title: t`Daily City` },
};

interface DayCardProps {
  readonly day: Day;
  readonly isToday: boolean;
  readonly isLarge?: boolean;
  /** Its buttons. */
  readonly children: ComponentChildren;
}

interface DailyButtonProps extends Pick<DayCardProps, 'day' | 'isToday'> {
  readonly kind: DailyKind;
  readonly look?: 'primary' | 'quiet';
  readonly isHome?: boolean;
}

/** The card. */
export function DayCard({ day, isToday, isLarge, children }: DayCardProps): VNode {
  const { date, picture } = day;
  const isBrief = usePane('low');
  return (
    <section
      class={isLarge ? 'day-card is-large' : 'day-card'}
      aria-label={isToday ? t`Today` : dateInWords(date)}
      style={{ '--sea': PAINT.sea }}
    >
      <div class="day-island" style={{ '--ratio': (picture.width + 0.5) / (picture.height + 0.55) }}>
        <CityPicture picture={picture} />
      </div>
      <div class="day-words">
        <p class="day-date">
          {isToday && <strong>{t`Today`} · </strong>}
          <time dateTime={date}>
            {dateInWords(date, { weekday: 'short', day: 'numeric', month: 'short' })}
          </time>
        </p>
        <h2>{day.islandName}</h2>
        <p class="soft">
          {day.difficulty} · {t`${day.turns} turns`}
        </p>
        <p class="day-buildings" role="img" aria-label={t`Buildings: ${listed(day.buildings)}`}>
          {day.buildings.map((code) => (
            <TileArt key={code} class="thumbnail" code={code} city={picture} />
          ))}
        </p>
      </div>
      {day.twist && <TwistNote twist={day.twist} isBrief={isBrief} />}
      <div class="day-actions">{children}</div>
    </section>
  );
}

/** Opens one of a day's dailies, and says how it has gone. */
export function DailyButton({ day, kind, isToday, look, isHome }: DailyButtonProps): VNode {
  const { hotkey, title } = DAILIES[kind];
  const result = day[kind];
  // Today's names no date, so that a menu left open over midnight opens the new day's.
  const date = isToday ? undefined : day.date;
  return (
    <Button
      hotkey={hotkey}
      look={look}
      class="daily-button"
      isHome={isHome}
      title={result ? t`Open your result` : undefined}
      onPress={sender({ type: 'daily', kind, date })}
    >
      {kind === 'island' && !result && !day.runningTurns.island ? t`Play the Daily Island` : title}{' '}
      <span class="day-result">
        {day.runningTurns[kind]
          ? t`turn ${day.runningTurns[kind]}`
          : result && (
              <>
                {result.isPractice && <small>{t`practice`}</small>}{' '}
                <span>
                  <span class="visually-hidden">{t`Score`} </span>
                  <strong>{result.score}</strong>
                </span>{' '}
                <RatedStars rating={result.rating} />
                {result.hasMedal && <Medal />}
              </>
            )}
      </span>
    </Button>
  );
}
