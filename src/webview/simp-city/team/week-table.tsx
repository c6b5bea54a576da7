// The table of a week: players by days.
import type { VNode } from 'preact';
import type { Row, WeekTable } from '../../../engine/simp-city/team/week';
import { t } from '../../../engine/words';
import { sender } from '../../shell/host';
import { dateInWords } from '../daily/dates';
import { PlayerName } from './player-name';
import { toStandings } from './standings';

function Day({ date, code }: WeekTable['columns'][number]): VNode {
  const day = dateInWords(date, { weekday: 'short' }).slice(0, 2);
  const link = code && (
    <button class="team-cell is-day" onClick={sender(toStandings(code))}>
      {day}
    </button>
  );
  return <th title={dateInWords(date)}>{link ?? day}</th>;
}

/** Tab passes over the scores, as there may be hundreds. */
function scoreOf({ id, score, isPractice, place }: Row, code: string): VNode {
  const label = place === 1 ? t`${score}, winner` : isPractice ? t`${score}, practice` : `${score}`;
  const [look, open] = [place === 1 ? 'team-cell is-first' : 'team-cell', sender(toStandings(code, id))];
  return (
    <button class={look} tabIndex={-1} title={label} aria-label={label} onClick={open}>
      {isPractice ? <i>({score})</i> : score}
    </button>
  );
}

/** A day's heading opens its standings, and so does each score. */
export function Week({ table: { title, columns, rows } }: { table: WeekTable }): VNode {
  return (
    <div class="team-week">
      <table>
        <thead class="team-note">
          <tr>
            <th>{title}</th>
            {columns.map(Day)}
            <th>{t`Wins`}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ who, cells, wins, isLeader }) => (
            <tr key={who.key}>
              <th scope="row">
                <PlayerName {...who} /> {isLeader && <span class="team-note is-first">{t`Leader`}</span>}
              </th>
              {cells.map((cell, at) => (
                <td key={at}>{cell && scoreOf(cell, columns[at].code ?? '')}</td>
              ))}
              <td>{wins}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
