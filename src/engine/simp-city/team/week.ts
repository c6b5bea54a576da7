// The table of a week, and the text that Copy standings puts on the clipboard.
import { groupBy, sum } from '../../lists';
import { plural, t } from '../../words';
import { DAILY_TITLES, type DailyKind } from '../daily';
import { isolated } from '../sharing/player-name';
import { byName, type Placed, type Team, type Who } from './team';

export type Row = Pick<Placed, 'id' | 'who' | 'place' | 'score' | 'isPractice'>;

/** One kind of daily over a week. */
export interface WeekTable {
  readonly title: string;
  /** One for each day but for an empty weekend, and another where an island was also played under other rules. */
  readonly columns: readonly { readonly date: string; readonly code: string | null }[];
  /** The leader first, with a cell for each column. */
  readonly rows: readonly { who: Who; cells: (Row | null)[]; wins: number; isLeader: boolean }[];
}

const WORKING_DAYS = 5;
const MEDALS = ['🥇', '🥈', '🥉'];
/** More would not read as one line. */
const MOST_NAMED = 5;

/** A result without its moves, which would give its city away. */
export const rowOf = ({ id, who, place, score, isPractice }: Row): Row => ({
  id,
  who,
  place,
  score,
  isPractice,
});

/** A player in plain text. */
export const labelOf = ({ name, tag }: Who): string => `${isolated(name ?? t`Unnamed`)} ${tag}`.trim();

/** One kind of daily on seven dates. The leader has won most days, or in a tie most points. */
export function weekTable(team: Team, kind: DailyKind, dates: readonly string[]): WeekTable {
  const days = dates.map((date) =>
    (team.codes.get(date) ?? []).filter((code) => team.deal(code).daily?.kind === kind),
  );
  const columns = days
    .slice(0, days.slice(WORKING_DAYS).flat().length > 0 ? undefined : WORKING_DAYS)
    .flatMap((codes, day) => (codes.length > 0 ? codes : [null]).map((code) => ({ date: dates[day], code })));
  const byPlayer = columns.map(({ code }) =>
    groupBy(code ? team.deal(code).results.map(rowOf) : [], ({ who }) => who),
  );
  const rows = [...new Set(byPlayer.flatMap((results) => [...results.keys()]))]
    .map((who) => {
      const cells = byPlayer.map((each) => each.get(who)?.[0] ?? null);
      const wins = cells.filter((cell) => cell?.place === 1).length;
      return { who, cells, wins, points: sum(cells.map((cell) => (cell?.place ? cell.score : 0))) };
    })
    .sort((one, other) => other.wins - one.wins || other.points - one.points || byName(one.who, other.who));
  const leads = ({ wins, points }: (typeof rows)[0]): boolean =>
    wins > 0 && wins === rows[0].wins && points === rows[0].points;
  return { title: DAILY_TITLES[kind], columns, rows: rows.map((row) => ({ ...row, isLeader: leads(row) })) };
}

/** Two lines for each deal and each table, with every winner. It has no code, so pasting it back adds nothing. */
export function formatStandings(
  deals: readonly { title: string; results: readonly Row[] }[],
  tables: readonly WeekTable[],
  monday: string,
): string {
  function linesOf(title: string, items: readonly string[], winners: number): string[] {
    const named = items.slice(0, Math.max(MOST_NAMED, winners));
    const more = items.length - named.length;
    return named.length > 0 ? [title, [...named, ...(more > 0 ? [t`${more} more`] : [])].join(' · ')] : [];
  }
  const days = deals.flatMap(({ title, results }) => {
    const items = results.flatMap(({ place, who, score }) =>
      place ? `${MEDALS[place - 1] ?? `${place}.`} ${labelOf(who)} ${score}` : [],
    );
    return linesOf(title, items, results.filter(({ place }) => place === 1).length);
  });
  const weeks = tables.flatMap(({ title, rows }) => {
    const items = rows.flatMap(({ who, wins, isLeader }) => {
      const count = plural(
        wins,
        t`${wins} win`,
        t({ message: '{0} wins', args: [wins], comment: 'A count' }),
      );
      return wins > 0 ? `${isLeader ? '🏆 ' : ''}${labelOf(who)} ${count}` : [];
    });
    return linesOf(t`${title}, week of ${monday}`, items, rows.filter(({ isLeader }) => isLeader).length);
  });
  return ['Simp City for VS Code', ...days, ...weeks].join('\n');
}
