// The team's part of the protocol.
import * as v from 'valibot';
import { dateSchema } from '../../../engine/record';
import type { Rating } from '../../../engine/simp-city/stars';
import type { Who } from '../../../engine/simp-city/team/team';
import type { Row, WeekTable } from '../../../engine/simp-city/team/week';
import type { Picture } from '../../../engine/simp-city/view/view';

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
  v.object({ type: v.literal('chooseTeamFolder'), stops: v.optional(v.boolean()) }),
  v.object({ type: v.literal('renamePlayer'), player: key, text: v.string() }),
  v.object({ type: v.literal('mergePlayer'), player: key, into: key }),
  v.object({ type: v.literal('removePlayer'), player: key }),
  v.object({ type: v.literal('nameResult'), id: key, text: v.string() }),
  v.object({ type: v.literal('removeResult'), id: key }),
]);

export type TeamIntent = v.InferOutput<typeof teamIntentSchema>;
export type StandingsRoute = v.InferOutput<typeof standingsRouteSchema>;

export interface DealTitle {
  readonly code: string;
  readonly title: string;
}

/** Everyone's results on one deal. */
export interface Standings extends DealTitle {
  readonly rows: readonly (Row & { readonly rating: Rating | null })[];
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
  /** The player's city and the chosen one. Null until then. */
  readonly cities: readonly [Picture, Picture] | null;
}

/** A player, with how the reader has done against them. */
export type Teammate = { readonly who: Who } & Record<'results' | 'wins' | 'losses' | 'draws', number>;

export interface FolderStatus {
  readonly path: string;
  readonly state: 'reading' | 'ready' | 'slow' | 'missing' | 'read-only';
  /** How many other files it has, and how many of those could not be read whole. */
  readonly files: number;
  readonly unread: number;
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
  /** Deals that are no daily. */
  readonly otherDeals: readonly DealTitle[];
  /** What Copy standings copies. */
  readonly text: string;
  readonly ownName: string;
  readonly folder: FolderStatus | null;
}

/** For an ending: how many results on its deal count, and of those the reader's and the best rival's. */
export interface Rivals {
  readonly code: string;
  readonly counted: number;
  readonly own?: Row;
  readonly best?: Row;
}

/** For the Today card. */
export interface TeamToday {
  /** How many others have played today's island. */
  readonly played: number;
  /** Their best ranked score on the reader's deal, unless the reader has beaten it. */
  readonly toBeat: number | null;
}
