// The text that Copy standings puts on the clipboard. It has no code, so pasting it back adds nothing.
import { plural, t } from '../../../engine/words';
import type { Standings, WeekTable, Who } from './protocol';

const MEDALS = ['🥇', '🥈', '🥉'];
/** More would not read as one line. */
const MOST_NAMED = 5;

const winsInWords = (wins: number): string =>
  plural(wins, t`${wins} win`, t({ message: '{0} wins', args: [wins], comment: 'A count' }));

function lineOf(items: readonly string[]): string {
  const more = items.length - MOST_NAMED;
  return [...items.slice(0, MOST_NAMED), ...(more > 0 ? [t`${more} more`] : [])].join(' · ');
}

/** Two lines for each of today's deals and each table of the week. Results that do not count are left out. */
export function formatStandings(
  today: readonly Standings[],
  tables: readonly WeekTable[],
  monday: string,
  ownName: string,
): string {
  const nameOf = ({ name, isOwn }: Who): string => (isOwn ? ownName || t`Me` : (name ?? t`Unnamed`));
  const days = today.flatMap(({ title, rows }) => {
    const places = rows.flatMap((row) =>
      row.place ? `${MEDALS[row.place - 1] ?? `${row.place}.`} ${nameOf(row)} ${row.score}` : [],
    );
    return places.length > 0 ? [title, lineOf(places)] : [];
  });
  const weeks = tables.flatMap(({ title, rows }) => {
    const winners = rows
      .filter(({ wins }) => wins > 0)
      .map((row) => `${row.isLeader ? '🏆 ' : ''}${nameOf(row)} ${winsInWords(row.wins)}`);
    return winners.length > 0 ? [t`${title}, week of ${monday}`, lineOf(winners)] : [];
  });
  return ['Simp City for VS Code', ...days, ...weeks].join('\n');
}
