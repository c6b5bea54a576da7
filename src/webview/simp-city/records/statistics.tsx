// A table's figures, and the daily streak.
import type { VNode } from 'preact';
import { counted } from '../../../engine/words';
import type { DailyProgress, Statistics } from '../../../extension/protocol';
import { Icon } from '../../controls/icon';
import { LineChart } from '../../controls/line-chart';
import { signed } from '../ending/stars';

/** The streak, and the longest. */
export function Streak({ daily: { streak, longestStreak } }: { daily: DailyProgress }): VNode {
  return (
    <p class="streak">
      <Icon name="flame" /> Daily streak: <strong>{counted(streak, 'day')}</strong>{' '}
      <span class="soft">(longest {longestStreak})</span>
    </p>
  );
}

/** Games, mean and best, over a chart of the gap to par. Games from before there was par have only their scores. */
export function Figures({ statistics }: { statistics: Statistics }): VNode {
  const { games, mean, best, recent, gaps } = statistics;
  const meanGap = gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length;
  const figures = {
    Games: games,
    Mean: mean.toFixed(1),
    Best: best,
    ...(gaps.length > 0 && { 'To par': signed(meanGap, 1) }),
  };
  return (
    <section class="card stack">
      <h2>Statistics</h2>
      <dl class="figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt class="soft">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {gaps.length > 0 ? (
        <LineChart
          label={`Gap to par in recent games: ${gaps.map((gap) => signed(gap)).join(', ')}`}
          values={gaps}
          baseline={{ value: 0, name: 'par' }}
        />
      ) : (
        <LineChart label={`Recent scores: ${recent.join(', ')}`} values={recent} />
      )}
      <p class="soft">{gaps.length > 0 ? 'Gap to par' : 'Scores'} in recent ranked games, oldest first.</p>
    </section>
  );
}
