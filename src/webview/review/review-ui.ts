// What a game supplies to the review screen: its boards, and the words that only it can choose.
import type { VNode } from 'preact';
import type { Seat } from '../../engine/game';
import type { Size, Square } from '../../engine/grid';
import type { ReviewStep } from '../../engine/review';
import type { Cursor } from '../controls/board';
import type { ChartProps } from './chart';

export interface OverviewProps<View = unknown, Overview = unknown> {
  /** The finished game. */
  readonly view: View;
  readonly overview: Overview;
}

export interface StepProps<View = unknown, Detail = unknown, Overview = unknown> extends OverviewProps<
  View,
  Overview
> {
  readonly step: ReviewStep<Detail>;
  readonly steps: readonly ReviewStep<Detail>[];
}

/** A move that the player has tried in a puzzle. */
export interface Attempt {
  /** In its stored form, as the step's `answers` are. */
  readonly move: string;
  readonly square: Square;
  /** As the step's `played` would name it. */
  readonly name: string;
  /** In the unit of the step's `cost`. */
  readonly cost: number;
  /** A sentence on what it would have come to, which does not give the answer away. It may be empty. */
  readonly result: string;
}

/** A continuation that the board can play out. */
export interface Line {
  /** For its button. */
  readonly name: string;
  readonly description: string;
  /** Each in words, as a step's `played` is. */
  readonly moves: readonly string[];
}

/** Where the player is in a line. */
export interface LineRoute {
  /** Which of `lines`. */
  readonly index: number;
  /** How many of its moves are on show. Left out, it plays to its end by itself. */
  readonly length?: number;
}

export interface StepBoardProps {
  readonly line: LineRoute | null;
  /** The move that solved a puzzle. */
  readonly found: Attempt | null;
}

export interface PuzzleBoardProps {
  readonly cursor: Cursor;
  /** Which of `choices` is chosen. */
  readonly choice: number;
  /** The last try, which was not good enough. */
  readonly tried: Attempt | null;
  onTry(square: Square): void;
}

export interface ReviewUi<View = unknown, Detail = unknown, Overview = unknown> {
  /** What a step is called, such as "Turn 7". */
  stepName(number: number): string;
  /** The page's class, which sizes the board: see board-page.css. */
  readonly class: string;
  /** Whether a game can be played again from one of its moves. */
  readonly canRetry: boolean;
  /** Its chart and captions tell the grades, so it has no list of moves, and no grade's name on a step. */
  readonly isBrief?: boolean;
  /** What a puzzle's square field asks. Left out where squares are not typed. */
  readonly squarePrompt?: string;

  size(view: View): Size;
  /** "You", or a name that can start a sentence. */
  playerName(view: View, seat: Seat): string;
  /** The board as the game ended. `worst` is the costliest step, once that is known. */
  FinalBoard(props: { view: View; worst?: ReviewStep<Detail> | undefined }): VNode;
  /** How the game went, in a sentence or two. */
  summary(props: OverviewProps<View, Overview>): string;
  /** Given where the figures say it all: a small pane then has this note on them instead. */
  readonly overviewNote?: string;
  /** Goes over the summary. */
  Figures?(props: OverviewProps<View, Overview>): VNode;
  /** Takes the place of the chart of the steps' values. */
  Chart?(props: OverviewProps<View, Overview> & ChartProps): VNode;
  /** What a step lost in the game as it went, where that is not the same as its `cost`. */
  pointsLost?(step: ReviewStep<Detail>): number;
  /** More buttons for the summary. */
  SummaryButtons?(): VNode | null;

  /** The move that was played, and any better one. */
  StepBoard(props: StepProps<View, Detail, Overview> & StepBoardProps): VNode;
  /** A short note on the step, such as its figures or what its board's marks mean. */
  note(props: StepProps<View, Detail, Overview>): string;
  lines?(props: StepProps<View, Detail, Overview>): readonly Line[];

  /** The position before the move, with nothing that shows the answer. */
  PuzzleBoard(props: StepProps<View, Detail, Overview> & PuzzleBoardProps): VNode;
  /** Its answer, if `StepBoard` is not the way to show that. */
  AnswerBoard?(props: StepProps<View, Detail, Overview> & StepBoardProps): VNode;
  /** Whatever else the game showed then. */
  PuzzleFacts?(props: StepProps<View, Detail, Overview>): VNode;
  /** What a puzzle's player needs to be told. */
  task(props: StepProps<View, Detail, Overview>): string;
  /** Where a puzzle's cursor starts, if not every square will do. */
  playedSquare?(props: StepProps<View, Detail, Overview>): Square;
  /** What there is to choose besides a square. */
  choices?(
    props: StepProps<View, Detail, Overview>,
  ): readonly { name: string; title: string; picture: VNode }[];
  /** The move at a square, or why none can be made there. */
  attempt(props: StepProps<View, Detail, Overview>, square: Square, choice: number): Attempt | string;
}
