// A rule set's figures, and the daily streak.
import type { VNode } from 'preact';
import { counted } from '../../engine/words';
import type { DailyStanding, Statistics } from '../../extension/protocol';
import { Icon } from '../controls/icon';
import { LineChart } from '../controls/line-chart';

/** The streak, and today's result if there is one. */
export function Streak({ daily: { streak, longestStreak, score } }: { daily: DailyStanding }): VNode {
  return (
    <p class="streak">
      <Icon name="flame" /> Daily City streak: <strong>{counted(streak, 'day')}</strong>{' '}
      <span class="soft">
        (longest {longestStreak}
        {score !== null && `; today’s score ${score}`})
      </span>
    </p>
  );
}

/** Games, mean and best, over a chart of recent scores. */
export function Figures({ statistics: { games, mean, best, recent } }: { statistics: Statistics }): VNode {
  const figures = { Games: games, Mean: mean.toFixed(1), Best: best };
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
      <LineChart label={`Recent scores: ${recent.join(', ')}`} values={recent} />
      <p class="soft">Recent ranked games, oldest first.</p>
    </section>
  );
}
