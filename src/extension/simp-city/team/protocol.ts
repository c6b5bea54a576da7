// The team's part of the protocol.
import * as v from 'valibot';
import { dateSchema } from '../../../engine/record';
import type { Rating } from '../../../engine/simp-city/stars';
import type { Row, Teammate, WeekTable } from '../../../engine/simp-city/team/week';
import type { Picture } from '../../../engine/simp-city/view/view';

const [key, text] = [v.pipe(v.string(), v.maxLength(300)), v.string()];

export const teamRouteSchema = v.variant('name', [
  // The week of that date, or else this one.
  v.object({ name: v.literal('team'), date: v.optional(dateSchema) }),
  // The two results to compare, if not the player's best placed and the best rival's.
  v.object({ name: v.literal('standings'), code: key, own: v.optional(key), rival: v.optional(key) }),
]);

export const teamIntentSchema = v.variant('type', [
  // Text that is pasted on a page starts no game unasked. In Play from code it may. A blank name is "no name".
  v.object({ type: v.picklist(['paste', 'playCode', 'shareAs']), text }),
  v.object({ type: v.literal('chooseTeamFolder'), stops: v.optional(v.boolean()) }),
  v.object({ type: v.literal('renamePlayer'), player: key, text }),
  v.object({ type: v.literal('mergePlayer'), player: key, into: key }),
  v.object({ type: v.literal('removePlayer'), player: key }),
  v.object({ type: v.literal('nameResult'), id: key, text }),
  v.object({ type: v.literal('removeResult'), id: key }),
]);

export type TeamIntent = v.InferOutput<typeof teamIntentSchema>;
export type StandingsRoute = Extract<v.InferOutput<typeof teamRouteSchema>, { name: 'standings' }>;

/** Everyone's results on one deal, and how many more there are below the rows. */
export interface Standings {
  readonly code: string;
  readonly title: string;
  readonly rows: readonly (Row & { readonly rating: Rating | null })[];
  readonly unlisted: number;
}

export interface StandingsScreen extends Standings {
  readonly name: 'standings';
  readonly route: StandingsRoute;
  /** The player's own game, once they have finished the deal here, and the chosen result. Then their cities. */
  readonly own?: Row;
  readonly chosen?: Row;
  readonly cities: readonly Picture[] | null;
}

export interface TeamScreen {
  readonly name: 'team';
  readonly today: readonly Standings[];
  readonly monday: string;
  readonly isThisWeek: boolean;
  readonly tables: readonly WeekTable[];
  /** A date in the nearest week either way that has something to show. */
  readonly earlier?: string;
  readonly later?: string;
  readonly players: readonly Teammate[];
  readonly otherDeals: readonly Pick<Standings, 'code' | 'title'>[];
  /** What Copy standings copies. */
  readonly text: string;
  readonly ownName: string;
  readonly folder?: FolderStatus;
}

/** With how many files could not be read in full. */
export type FolderStatus = { state: 'reading' | 'ready' | 'slow' | 'missing' | 'read-only'; unread: number };
/** For an ending: how many results on its deal count, and of those the reader's and the best rival's. */
export type Rivals = { code: string; counted: number; own?: Row; best?: Row };
/** For the menu: how many others have played today's island, and their best score unless it has been beaten. */
export type TeamToday = { played: number; toBeat: number | null };
