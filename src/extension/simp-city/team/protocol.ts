// The team's part of the protocol.
import * as v from 'valibot';
import { dateSchema } from '../../../engine/record';
import type { Picture } from '../../../engine/simp-city/view/view';
import type { Rating } from '../protocol';

const key = v.pipe(v.string(), v.maxLength(300));

const standingsRouteSchema = v.object({
  name: v.literal('standings'),
  code: key,
  /** Which of the player's games on the deal to list, if not the first. */
  own: v.optional(key),
  /** The chosen result, if not the best rival's. */
  rival: v.optional(key),
});

export const teamRouteSchema = v.variant('name', [
  // The week of that date, or else this one.
  v.object({ name: v.literal('team'), date: v.optional(dateSchema) }),
  standingsRouteSchema,
]);

export const teamIntentSchema = v.variant('type', [
  // Text that is pasted on a page starts no game unasked. Text that is entered in Play from code may.
  v.object({ type: v.literal('paste'), text: v.string() }),
  v.object({ type: v.literal('playCode'), text: v.string() }),
  // Answers Share's question. A blank is "no name".
  v.object({ type: v.literal('shareAs'), text: v.string() }),
  v.object({ type: v.literal('renamePlayer'), player: key, text: v.string() }),
  v.object({ type: v.literal('mergePlayer'), player: key, into: key }),
  v.object({ type: v.literal('removePlayer'), player: key }),
  v.object({ type: v.literal('nameResult'), id: key, text: v.string() }),
  v.object({ type: v.literal('removeResult'), id: key }),
]);

export type TeamIntent = v.InferOutput<typeof teamIntentSchema>;
export type StandingsRoute = v.InferOutput<typeof standingsRouteSchema>;

/** Whose a row is. The name is untrusted text. */
export interface Who {
  readonly name: string | null;
  readonly isOwn: boolean;
}

export interface StandingsRow extends Who {
  readonly id: string;
  /** From 1. Equal scores share a place, and a result that does not count has none. */
  readonly place: number | null;
  readonly score: number;
  readonly rating: Rating | null;
  readonly isPractice: boolean;
}

export interface DealTitle {
  readonly code: string;
  readonly title: string;
}

/** Everyone's results on one deal. */
export interface Standings extends DealTitle {
  readonly rows: readonly StandingsRow[];
  /** How many more results there are below the rows. */
  readonly unlisted: number;
}

export interface StandingsScreen extends Standings {
  readonly name: 'standings';
  readonly route: StandingsRoute;
  /** The ID of the chosen pasted result, if there is one. */
  readonly chosen: string | null;
  /** The ID of the player's own game, once they have finished the deal here. */
  readonly finished: string | null;
  /** Null until then. */
  readonly cities: { readonly ours: Picture; readonly theirs: Picture } | null;
}

export interface WeekCell {
  /** The result's. */
  readonly id: string;
  readonly score: number;
  readonly isPractice: boolean;
  readonly isWinner: boolean;
}

export interface WeekRow extends Who {
  readonly key: string;
  /** One for each column. */
  readonly cells: readonly (WeekCell | null)[];
  readonly wins: number;
  readonly isLeader: boolean;
}

/** One kind of daily over a week. */
export interface WeekTable {
  readonly title: string;
  /** One for each day but for an empty weekend, and another where an island was also played under other rules. */
  readonly columns: readonly { readonly date: string; readonly code: string | null }[];
  /** The leader first. */
  readonly rows: readonly WeekRow[];
}

/** A player, with how the reader has done against them. */
export interface Teammate {
  readonly key: string;
  readonly name: string | null;
  readonly results: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

export interface TeamScreen {
  readonly name: 'team';
  /** For each of today's deals that has a result. */
  readonly today: readonly Standings[];
  readonly monday: string;
  readonly isThisWeek: boolean;
  readonly tables: readonly WeekTable[];
  /** A date in the nearest week either way that has something to show. */
  readonly earlier: string | null;
  readonly later: string | null;
  readonly players: readonly Teammate[];
  /** The reader's own key, to merge a player with. */
  readonly self: string;
  /** The latest deals that are no daily. */
  readonly otherDeals: readonly DealTitle[];
  /** What Copy standings copies. */
  readonly text: string;
}

/** For the Today card. */
export interface TeamToday {
  /** How many others have played today's island. */
  readonly played: number;
  /** Their best ranked score on the reader's deal, unless the reader has beaten it. */
  readonly toBeat: number | null;
}
