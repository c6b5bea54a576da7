// A team's table, as a pure function of a set of results and the reader's corrections.
import { groupBy } from '../../lists';
import type { Daily } from '../daily';

/** The key of the player who is reading. */
export const SELF = 'self';

export interface TeamResult {
  readonly id: string;
  /** The code of its deal. */
  readonly code: string;
  readonly daily?: Daily;
  /** Its sender's key: `id-` and their ID, or for a result with no ID `name-` or `result-` and a hash. */
  readonly sender: string;
  readonly name: string | null;
  readonly renames?: number;
  readonly score: number;
  /** A synced score has none. */
  readonly moves: readonly string[];
  readonly isPractice: boolean;
  readonly source: 'played' | 'shared' | 'synced';
}
type Named = Pick<TeamResult, 'name' | 'renames' | 'daily'>;

export interface Corrections {
  /** The key that teammates know the reader by. */
  readonly reader: string;
  /** Players' keys by result, and names by player. */
  readonly owners: ReadonlyMap<string, string>;
  readonly names: ReadonlyMap<string, string>;
  readonly removed: ReadonlySet<string>;
  readonly merges: readonly { readonly player: string; readonly into: string }[];
}

/** A player as they are shown. The name is untrusted text. The tag is empty unless another has the same name. */
export type Who = Readonly<{ key: string; name: string | null; tag: string; isOwn: boolean }>;
type Unplaced = TeamResult & { readonly who: Who };
/** Its place is from 1, or null if it does not count. Equal scores share one. */
export type Placed = Unplaced & { readonly place: number | null };
/** The results that count come first, and then the highest. */
export type TeamDeal = Readonly<{ code: string; daily?: Daily; results: readonly Placed[] }>;

export interface Team {
  /** Everyone who has a result, by key. */
  readonly players: ReadonlyMap<string, Who>;
  /** Each deal is ranked when it is first asked for, so that the menu does not pay for a year's. */
  deal(code: string): TeamDeal;
  /** The dailies of a date that have a result, or with no date every deal that has one. */
  dealsOn(date?: string): TeamDeal[];
}

/** Not by locale, as every reader must get one order. */
const compare = (one: string, other: string): number => Number(one > other) - Number(one < other);

/** The order of players who are level. */
export const byName = (one: Who, other: Who): number =>
  compare(`${one.name ?? '\uffff'} ${one.tag}`, `${other.name ?? '\uffff'} ${other.tag}`);

/** Above 0 if the first has the later of a player's names: by their count of changes, and then by the daily's date. */
export const compareNames = (one: Named, other: Named): number =>
  Number(one.name !== null) - Number(other.name !== null) ||
  (one.renames ?? 0) - (other.renames ?? 0) ||
  compare(one.daily?.date ?? '', other.daily?.date ?? '') ||
  compare(one.name ?? '', other.name ?? '');

/** Whether two results on one deal are move for move the same, as far as the first one's moves are known. */
export const isSameGame = (one: Pick<TeamResult, 'score' | 'moves'>, other: typeof one): boolean =>
  one.score === other.score && one.moves.every((move, turn) => move === other.moves[turn]);

/** The table. Neither the order of the results nor a shared copy of one changes it. */
export function teamOf(results: readonly TeamResult[], corrections: Corrections): Team {
  const { reader, owners, names, removed } = corrections;
  const merged = mergedKeys(corrections);
  const keyOf = (key: string): string => merged.get(key) ?? key;
  const ownerOf = ({ id, sender }: TeamResult): string => keyOf(owners.get(id) ?? sender);
  const latest = new Map<string, Named>();
  for (const each of results)
    if (compareNames(each, latest.get(each.sender) ?? each) >= 0) latest.set(each.sender, each);
  // A player with no name takes that of one who is merged into them.
  const nameOf = (key: string): string | null =>
    [key, ...[...merged.keys()].filter((other) => keyOf(other) === key)]
      .map((each) => names.get(each) ?? latest.get(each)?.name)
      .find(Boolean) ?? null;

  const byCode = groupBy(results, ({ code }) => code);
  // With no ID to go by, the same moves are the same result: the reader's, or that of whoever is named.
  const isCopy = (one: TeamResult, other: TeamResult): boolean => {
    if (one.source === 'played' || !isSameGame(one, other)) return false;
    const isUnclaimed = one.sender.startsWith('result-') && !isCorrected(one);
    return ownerOf(one) === ownerOf(other) || isUnclaimed || (other.source === 'played' && !hasId(one));
  };
  const isCorrected = ({ id, sender }: TeamResult): boolean =>
    owners.has(id) || removed.has(id) || merged.has(sender);
  // Of two copies, the one that says more is kept.
  const worth = (each: TeamResult): string =>
    [each.isPractice, each.source, !hasId(each), each.name === null && !isCorrected(each), each.id].join();
  function distinct(code: string): TeamResult[] {
    const sorted = [...(byCode.get(code) ?? [])].sort((one, other) => compare(worth(one), worth(other)));
    return sorted.filter(
      (one, at) => !removed.has(one.id) && !sorted.some((other, before) => before < at && isCopy(one, other)),
    );
  }
  // Only a result with no ID can be a copy of another player's, so other deals need no search yet.
  const kept = [...byCode].flatMap(([code, all]) =>
    all.every(hasId) ? all.filter(({ id }) => !removed.has(id)) : distinct(code),
  );

  const everyone = [...new Set(kept.map(ownerOf))].map((key) => ({ key, name: nameOf(key) }));
  const players = new Map<string, Who>();
  for (const namesakes of groupBy(everyone, ({ name }) => name?.normalize('NFKC').toLowerCase()).values())
    for (const { key, name } of namesakes) {
      const tag = namesakes.length > 1 ? (key === SELF ? reader : key).replace(/^.*?(\w{0,4})$/, '#$1') : '';
      players.set(key, { key, name, tag, isOwn: key === SELF });
    }

  const dailyOn = (code: string): Daily | undefined => byCode.get(code)?.find(({ daily }) => daily)?.daily;
  const codes = [...new Set(kept.map(({ code }) => code))].sort();
  const deals = new Map<string, TeamDeal>();
  function deal(code: string): TeamDeal {
    const withPlayer = (each: TeamResult): Unplaced => ({ ...each, who: players.get(ownerOf(each)) as Who });
    const known = deals.get(code) ?? {
      code,
      daily: dailyOn(code),
      results: ranked(distinct(code).map(withPlayer)),
    };
    deals.set(code, known);
    return known;
  }
  return {
    players,
    deal,
    dealsOn: (date) => codes.filter((code) => !date || dailyOn(code)?.date === date).map(deal),
  };
}

const hasId = ({ sender }: TeamResult): boolean => sender === SELF || sender.startsWith('id-');

/** Merges are applied in order to whole groups, so two machines that merged a pair both ways make no loop. */
function mergedKeys({ merges }: Corrections): Map<string, string> {
  const merged = new Map<string, string>();
  for (const { player, into } of merges) {
    const pair = [player, into].map((key) => merged.get(key) ?? key);
    const [from, to] = pair[0] === SELF ? pair.reverse() : pair;
    for (const [key, target] of merged) if (target === from) merged.set(key, to);
    merged.set(from, to);
  }
  return merged;
}

/** Practice never counts. Of one player's ranked results only the lowest does, so a second attempt gains nothing. */
function ranked(results: Unplaced[]): Placed[] {
  results.sort((one, other) => other.score - one.score || byName(one.who, other.who));
  const lowest = new Map(results.filter(({ isPractice }) => !isPractice).map((each) => [each.who, each]));
  const counted = results.filter((each) => lowest.get(each.who) === each);
  const placeOf = ({ score }: Unplaced): number => 1 + counted.findIndex((each) => each.score === score);
  const rest = results.flatMap((each) => (lowest.get(each.who) === each ? [] : { ...each, place: null }));
  return [...counted.map((each) => ({ ...each, place: placeOf(each) })), ...rest];
}
