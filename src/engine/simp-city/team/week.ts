// The table of a week, the reader's record against each player, and the text that Copy standings puts on the clipboard.
import { groupBy, sum } from '../../lists';
import { plural, t } from '../../words';
import { DAILY_TITLES, type DailyKind } from '../daily';
import { isolated } from '../sharing/player-name';
import { byName, type Placed, type Team, type Who } from './team';

export type Row = Pick<Placed, 'id' | 'who' | 'place' | 'score' | 'isPractice'>;

type TitledRows = { readonly title: string; readonly results: readonly Row[] };
export type Teammate = { readonly who: Who } & Record<'results' | 'wins' | 'losses' | 'draws', number>;

/** One kind of daily over a week. */
export interface WeekTable {
  readonly title: string;
  /** One for each day but for an empty weekend, and another where an island was also played under other rules. */
  readonly columns: readonly { readonly date: string; readonly code: string | null }[];
  /** The leader first, with a cell for each column. */
  readonly rows: readonly { who: Who; cells: (Row | null)[]; wins: number; isLeader: boolean }[];
}

const WORKING_DAYS = 5;
/** More would not read as one line. */
const MOST_NAMED = 5;
const medalOf = (place: number): string => ['🥇', '🥈', '🥉'][place - 1] ?? `${place}.`;
const winsInWords = (wins: number): string =>
  plural(wins, t`${wins} win`, t({ message: '{0} wins', args: [wins], comment: 'A count' }));

/** A result without its moves, which would give its city away. */
export function rowOf({ id, who, place, score, isPractice }: Row): Row {
  return { id, who, place, score, isPractice };
}

/** A player in plain text. */
export const formatPlayer = ({ name, tag }: Who): string => `${isolated(name ?? t`Unnamed`)} ${tag}`.trim();

/** One kind of daily on seven dates. The leader has won most days, or in a tie most points. */
export function weekTable(team: Team, kind: DailyKind, dates: readonly string[]): WeekTable {
  const days = dates.map((date) => team.dealsOn(date).filter(({ daily }) => daily?.kind === kind));
  const shown = days.slice(WORKING_DAYS).flat().length > 0 ? days : days.slice(0, WORKING_DAYS);
  const slots = shown.flatMap((deals, day) => (deals[0] ? deals : [null]).map((deal) => ({ day, deal })));
  const columns = slots.map(({ day, deal }) => ({ date: dates[day], code: deal?.code ?? null }));
  const byPlayer = slots.map(({ deal }) => groupBy(deal?.results.map(rowOf) ?? [], ({ who }) => who));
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

/** Everyone else, the most active first, with the dailies on which both have a result that counts. */
export function teammates(team: Team): Teammate[] {
  const tallies = new Map<Who, Teammate>();
  for (const { daily, results } of team.dealsOn()) {
    const own = daily && results.find(({ who, place }) => who.isOwn && place);
    for (const { who, place, score } of results.filter((each) => !each.who.isOwn)) {
      const tally = tallies.get(who) ?? { who, results: 0, wins: 0, losses: 0, draws: 0 };
      tallies.set(who, tally);
      tally.results++;
      if (own && place) tally[own.score > score ? 'wins' : own.score < score ? 'losses' : 'draws']++;
    }
  }
  return [...tallies.values()].sort(
    (one, other) => other.results - one.results || byName(one.who, other.who),
  );
}

/** Two lines for each deal and each table, with every winner. It has no code, so pasting it back adds nothing. */
export function formatStandings(
  deals: readonly TitledRows[],
  tables: readonly WeekTable[],
  monday: string,
): string {
  const days = deals.flatMap(({ title, results }) => {
    const counted = results.flatMap(({ place, ...row }) => (place ? { ...row, place } : []));
    const items = counted.map(({ place, who, score }) => `${medalOf(place)} ${formatPlayer(who)} ${score}`);
    return linesOf(title, items, counted.filter(({ place }) => place === 1).length);
  });
  const weeks = tables.flatMap(({ title, rows }) => {
    const items = rows.flatMap(({ who, wins, isLeader }) =>
      wins > 0 ? `${isLeader ? '🏆 ' : ''}${formatPlayer(who)} ${winsInWords(wins)}` : [],
    );
    return linesOf(t`${title}, week of ${monday}`, items, rows.filter(({ isLeader }) => isLeader).length);
  });
  return ['Simp City for VS Code', ...days, ...weeks].join('\n');
}

function linesOf(title: string, items: readonly string[], winners: number): string[] {
  const named = items.slice(0, Math.max(MOST_NAMED, winners));
  const more = items.length - named.length;
  return named.length > 0 ? [title, [...named, ...(more > 0 ? [t`${more} more`] : [])].join(' · ')] : [];
}
