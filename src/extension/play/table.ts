// One running game, with what belongs to it only while this window is open.
import type { Seat } from '../../engine/game';
import { isComputersTurn, isOver, type Match } from '../../engine/match';
import { computerLevel } from '../../engine/opponent';
import type { Mark } from '../storage/marks';
import type { Job } from '../thinking/jobs';

/** The computer's work on one position. It is replaced with the position, so a late answer has nowhere to land. */
export interface Thought {
  /** The job that is wanted or in hand. */
  pending: Job['kind'] | null;
  advice: unknown;
  review: unknown;
  failures: number;
}

export class Table {
  thought: Thought;
  isAnalysing = false;
  hintsAsked = 0;
  /** Which of two people has said that they have the keyboard. */
  seated: Seat | undefined;
  /** The position that was saved last, and the save that it replaced. */
  lastSave: { readonly match: Match; readonly replaced: Match | undefined } | undefined;

  constructor(
    public match: Match,
    public mark: Mark,
  ) {
    this.thought = this.freshThought();
  }

  /** Moves to another position of the same game. */
  become(match: Match): void {
    this.match = match;
    this.thought = this.freshThought();
  }

  /** Whether a result would count: alone or against the computer, and not yet practice. */
  get isRanked(): boolean {
    return this.hasRecords && this.mark.practice === null;
  }

  /** Nothing is recorded of a game between two people. */
  get hasRecords(): boolean {
    return this.match.game.levels.length === 0 || this.level !== undefined;
  }

  get level(): string | undefined {
    return computerLevel(this.match.record.options);
  }

  /** The seat that must take the keyboard before it can be shown its secrets. */
  get handOverTo(): Seat | undefined {
    const { game, state } = this.match;
    if (!game.hasSecrets || this.level || isOver(this.match)) return undefined;
    const next = game.seatToMove(state);
    return next === this.seated ? undefined : next;
  }

  /** The only view of the game that may go to the webview. */
  get view(): unknown {
    const { game, state } = this.match;
    if (this.handOverTo !== undefined) return game.view(state, undefined);
    return game.view(state, this.level ? 0 : game.seatToMove(state));
  }

  private freshThought(): Thought {
    return { pending: this.unaskedJob(), advice: null, review: null, failures: 0 };
  }

  private unaskedJob(): Thought['pending'] {
    if (isOver(this.match)) return this.match.game.isReviewedAtOnce ? 'review' : null;
    if (isComputersTurn(this.match)) return 'move';
    return this.isAnalysing ? 'advice' : null;
  }
}
