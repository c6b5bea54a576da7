// Statistics: a table's figures, its spread of stars and its trend against par. Records are exported from here too.
import type { VNode } from 'preact';
import { decimal, plural, series, signed, t } from '../../../engine/words';
import { rich } from '../../controls/rich';
import type { DailyProgress, ScoresScreen, Statistics } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { Icon } from '../../controls/icon';
import { LineChart } from '../../controls/line-chart';
import { RecordsPage } from '../../screens/records-page';
import { sender } from '../../shell/host';
import { Stars } from '../ending/stars';
import { TableChoice } from './table-choice';
import './records.css';

/** The tab. */
export function StatisticsPage({ screen }: { screen: ScoresScreen }): VNode {
  const { statistics } = screen;
  return (
    <RecordsPage scene="statistics" class="records" isEmpty>
      <div class="stack">
        <TableChoice screen={screen} />
        {statistics.games > 0 ? (
          <Figures statistics={statistics} />
        ) : (
          <p class="card">{t`No ranked games yet.`}</p>
        )}
        {statistics.spread.some(Boolean) && <Spread spread={statistics.spread} />}
      </div>
      <div class="stack">{statistics.games > 0 && <Trend statistics={statistics} />}</div>
      <div class="stack records-foot">
        <LongestStreak daily={screen.daily} />
        <div class="row">
          <Button look="quiet" onPress={sender({ type: 'exportRecords' })}>
            {t`Export records…`}
          </Button>
          <Button look="quiet" onPress={sender({ type: 'importRecords' })}>
            {t`Import records…`}
          </Button>
          <Button icon="trash" look="quiet" onPress={sender({ type: 'clearRecords' })}>
            {t`Clear records…`}
          </Button>
        </div>
      </div>
    </RecordsPage>
  );
}

/** The streak, and the longest. */
export function LongestStreak({ daily: { streak, longestStreak } }: { daily: DailyProgress }): VNode {
  return (
    <p>
      <span class="streak">
        <Icon name="flame" />{' '}
        {rich`Daily streak: ${(<strong>{plural(streak, t`${streak} day`, t`${streak} days`)}</strong>)}`}
      </span>{' '}
      <span class="soft">{t`(longest ${longestStreak})`}</span>
    </p>
  );
}

function Figures({ statistics: { games, mean, best, gaps } }: { statistics: Statistics }): VNode {
  const meanGap = gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length;
  const figures = {
    [t`Games`]: games,
    [t`Mean`]: decimal(mean),
    [t`Best`]: best,
    ...(gaps.length > 0 && { [t`To par`]: signed(meanGap, 1) }),
  };
  return (
    <dl class="card figures">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt class="soft">{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The crown comes first. */
function Spread({ spread }: Pick<Statistics, 'spread'>): VNode {
  const rows = spread.map((games, stars) => (
    <li key={stars}>
      <Stars count={Math.min(stars, 3)} hasCrown={stars > 3} />
      <progress aria-hidden="true" value={games / Math.max(...spread)} /> <strong>{games}</strong>
    </li>
  ));
  return (
    <ul class="card star-spread" aria-label={t`Games by stars`}>
      {rows.reverse()}
    </ul>
  );
}

/** Games from before there was par have only their scores. */
function Trend({ statistics: { recent, gaps } }: { statistics: Statistics }): VNode {
  return (
    <section class="card stack trend">
      <h2>{gaps.length > 0 ? t`Against par` : t`Scores`}</h2>
      {gaps.length > 0 ? (
        <LineChart
          label={t`Gap to par in recent games: ${series(...gaps.map((gap) => signed(gap)))}`}
          values={gaps}
          baseline={{ value: 0, name: t`par` }}
        />
      ) : (
        <LineChart label={t`Recent scores: ${series(...recent)}`} values={recent} />
      )}
      <p class="soft">{t`Recent ranked games, oldest first.`}</p>
    </section>
  );
}
