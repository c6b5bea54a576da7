// The part of the protocol that only Simp City uses.
import * as v from 'valibot';
import { dateSchema } from '../../engine/record';
import type { BuildingCode } from '../../engine/simp-city/city';
import { DAILY_KINDS, type DailyKind } from '../../engine/simp-city/daily';
import type { FaceUpHint } from '../../engine/simp-city/face-up/hint';
import type { BestCityStep, TurnToCome } from '../../engine/simp-city/face-up/view';
import type { LessonList, LessonName, LessonView } from '../../engine/simp-city/lessons/cards';
import { twistIdSchema } from '../../engine/simp-city/rule-set';
import type { Rating } from '../../engine/simp-city/stars';
import type { Sketch } from '../../engine/simp-city/view/sketch';
import type { Picture, TwistCard } from '../../engine/simp-city/view/view';
import { teamIntentSchema, teamRouteSchema } from './team/protocol';
import type { Rivals, StandingsScreen, TeamScreen, TeamToday } from './team/protocol';

export type * from './team/protocol';

export type { Rating };

const key = v.pipe(v.string(), v.maxLength(300));

export const cityRouteSchema = v.variant('name', [
  v.object({ name: v.picklist(['code', 'lessons']) }),
  v.object({ name: v.picklist(['scores', 'statistics']), ruleSet: v.optional(key) }),
  // The best city of the game under it, after so many moves.
  v.object({ name: v.literal('best-city'), step: v.pipe(v.number(), v.integer(), v.minValue(0)) }),
  v.object({ name: v.literal('calendar'), date: v.optional(dateSchema) }),
  teamRouteSchema,
]);

export const cityIntentSchema = v.variant('type', [
  // Today's Daily City, unless told otherwise.
  v.object({
    type: v.literal('daily'),
    kind: v.optional(v.picklist(DAILY_KINDS)),
    date: v.optional(dateSchema),
  }),
  v.object({ type: v.literal('island'), preset: v.optional(key), twist: v.optional(twistIdSchema) }),
  // Plays the finished city on screen again, with every offer in view.
  v.object({ type: v.literal('faceUp') }),
  // By its ID, or by the building, terrain or twist that it teaches.
  v.object({ type: v.literal('lesson'), id: key }),
  // Opens Records, on the tab for what the player plays most.
  v.object({ type: v.literal('records') }),
  // Answers whether the status bar is to show each day's island.
  v.object({ type: v.literal('chooseReminder'), isWanted: v.boolean() }),
  teamIntentSchema,
  // For the high score with this ID, or else for the game on screen.
  v.object({ type: v.literal('name'), text: v.string(), id: v.optional(key) }),
]);

export type CityIntent = v.InferOutput<typeof cityIntentSchema>;

export type CityExtraScreen =
  | ScoresScreen
  | CalendarScreen
  | StandingsScreen
  | TeamScreen
  | LessonsScreen
  | BestCityScreen
  | { readonly name: 'code' };

export type LessonsScreen = LessonList & { readonly name: 'lessons' };
export type BestCityScreen = BestCityStep & { readonly name: 'best-city' };

/** What Simp City adds to the main menu. */
export interface CityMenu {
  readonly daily: DailyProgress;
  readonly today: Day;
  /** The last seven days, which hold this week so far. */
  readonly week: readonly DayResults[];
  readonly team: TeamToday | null;
  /** The lesson that a newcomer is led to, and the one for today's twist, until each is solved. */
  readonly lessons: Readonly<Record<'first' | 'forTwist', LessonName | null>>;
}

export interface DailyProgress {
  readonly streak: number;
  readonly longestStreak: number;
}

export interface DayResult {
  readonly score: number;
  readonly rating: Rating | null;
  readonly isPractice: boolean;
  /** Whether its best city has been matched, face up or not. */
  readonly hasMedal: boolean;
}

export interface DayResults extends Readonly<Record<DailyKind, DayResult | null>> {
  readonly date: string;
  /** Whether a daily was finished on that day. Its score may no longer be known. */
  readonly isInStreak: boolean;
}

export interface Day extends DayResults {
  readonly islandName: string;
  readonly difficulty: string;
  readonly turns: number;
  readonly buildings: readonly BuildingCode[];
  /** Null if the player's attempt is from before there were twists. */
  readonly twist: TwistCard | null;
  /** The player's finished city, or until then the island before its first turn. */
  readonly picture: Picture;
  /** The turn that each of its dailies has reached, if that one is running. */
  readonly runningTurns: Readonly<Record<DailyKind, number | null>>;
}

export interface CalendarDay extends DayResults {
  /** The finished island, or else the finished city. */
  readonly sketch: Sketch | null;
}

export interface CalendarScreen {
  readonly name: 'calendar';
  readonly today: string;
  /** Every day of the chosen day's month. */
  readonly month: readonly CalendarDay[];
  readonly day: Day;
  readonly daily: DailyProgress;
}

/** What Simp City adds to a game's screen. */
export interface CityExtras {
  /** For an unfinished game. */
  readonly targets?: CityTargets;
  /** For a finished game. */
  readonly records?: CityRecordsSummary;
  /** For a face-up game, in place of both. */
  readonly faceUp?: FaceUp;
}

export interface FaceUp {
  /** The turns after this one. */
  readonly toCome: readonly TurnToCome[];
  /** The best score known without this game. Null until it has been searched for. */
  readonly aim: number | null;
  readonly hint: FaceUpHint | null;
  readonly lesson: LessonView | null;
}

/** What a player aims for while building. */
export interface CityTargets {
  /** In a daily, once par is known, as is the next. */
  readonly rating: Rating | null;
  /** The score that earns the next star, or the crown. */
  readonly nextGoal: number | null;
  /** The best of the other players’ scores that count. */
  readonly toBeat: number | null;
}

export interface Statistics {
  readonly games: number;
  readonly mean: number;
  readonly best: number;
  /** Oldest first. */
  readonly recent: readonly number[];
  /** Score less par, for the recent games whose par is known. Oldest first. */
  readonly gaps: readonly number[];
  /** How many games earned no star, one, two, three, and the crown. */
  readonly spread: readonly number[];
}

export interface CityRecordsSummary {
  /** Null until par is known, as is the next. */
  readonly rating: Rating | null;
  readonly nextGoal: number | null;
  /** Null for a deal whose draws no code gives. */
  readonly code: string | null;
  /** The best score that the draws allow, once it is found. A very large city has none. */
  readonly best: { readonly total: number | null } | null;
  /** The text to copy, once it is ready. */
  readonly share: string | null;
  /** Whether Share is to ask for a name first. */
  readonly shareAsksName: boolean;
  /** The key of its table of high scores. */
  readonly ruleSet: string;
  readonly isAgainstPar: boolean;
  /** From 1, if the game is among the high scores. */
  readonly place: number | null;
  readonly name: string | null;
  /** Whether that place is worth a mention. */
  readonly isAchievement: boolean;
  readonly lastName: string;
  /** For a daily. */
  readonly daily: DailyProgress | null;
  /** The island to come back for, or to play now. */
  readonly nextIsland: { readonly name: string; readonly outline: Sketch; readonly isToday: boolean } | null;
  readonly asksAboutReminder: boolean;
  readonly rivals: Rivals | null;
}

export interface HighScore {
  readonly id: string;
  readonly name: string | null;
  readonly score: number;
  readonly rating: Rating | null;
  readonly date: string;
  readonly code: string | null;
  /** The name of its rule set or island. */
  readonly ruleSetName: string;
  readonly picture: Picture;
}

export interface ScoresScreen {
  readonly name: 'scores' | 'statistics';
  readonly ruleSets: readonly { readonly key: string; readonly name: string }[];
  readonly ruleSet: string;
  /** Whether the table ranks by the gap to par, as its games are on different maps. */
  readonly isAgainstPar: boolean;
  readonly highScores: readonly HighScore[];
  readonly statistics: Statistics;
  readonly daily: DailyProgress;
  /** The name that new scores are given. */
  readonly lastName: string;
}
