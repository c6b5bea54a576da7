// The table of a week: players by days.
import type { VNode } from 'preact';
import type { Row, WeekTable } from '../../../engine/simp-city/team/week';
import { t } from '../../../engine/words';
import { sender } from '../../shell/host';
import { dateInWords } from '../daily/dates';
import { PlayerName } from './player-name';
import { toStandings } from './standings';

const describe = ({ score, isPractice, place }: Row): string =>
  place === 1 ? t`${score}, winner` : isPractice ? `${score}, ${t`practice`}` : `${score}`;

/** A day's heading opens its standings. So does each score, which Tab passes over, as there may be hundreds. */
export function Week({ table: { title, columns, rows } }: { table: WeekTable }): VNode {
  return (
    <div class="team-week">
      <table>
        <thead>
          <tr>
            <th>{title}</th>
            {columns.map(({ date, code }) => {
              const day = dateInWords(date, { weekday: 'short' }).slice(0, 2);
              return (
                <th key={code ?? date} title={dateInWords(date)}>
                  {code ? (
                    <button class="team-cell is-day" onClick={sender(toStandings(code))}>
                      {day}
                    </button>
                  ) : (
                    day
                  )}
                </th>
              );
            })}
            <th>{t`Wins`}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.who.key}>
              <th scope="row">
                <PlayerName {...row.who} />{' '}
                {row.isLeader && <span class="team-note is-leader">{t`Leader`}</span>}
              </th>
              {columns.map(({ code }, column) => {
                const cell = row.cells[column];
                return (
                  <td key={column}>
                    {cell && code && (
                      <button
                        class={cell.place === 1 ? 'team-cell is-first' : 'team-cell'}
                        tabIndex={-1}
                        title={describe(cell)}
                        aria-label={describe(cell)}
                        onClick={sender(toStandings(code, cell.id))}
                      >
                        {cell.isPractice ? <i>({cell.score})</i> : cell.score}
                      </button>
                    )}
                  </td>
                );
              })}
              <td>
                <strong>{row.wins}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
