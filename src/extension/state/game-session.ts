// One running game, with the state that it has only while this window is open.
import type { Seat } from '../../engine/game';
import { isComputersTurn, isOver, preparationMoves, type Match } from '../../engine/match';
import { computerLevel } from '../../engine/opponent';
import { refuse, type Refusal } from '../../engine/result';
import { t } from '../../engine/words';
import type { Past, Route } from '../protocol';
import { modeOf } from './modes';

/** The computer's work on one position. It is replaced with the position, so a late answer changes nothing. */
export class JobState {
  /** While it is `idle`, only what needs no asking is worked out: see `wantedJob`. */
  status: 'idle' | 'requested' | 'stopped' | 'done' = 'idle';
  /** The hint, or for a finished game the review, as far as it has got. */
  answer: unknown = null;
}

export class GameSession {
  job = new JobState();
  isAnalysing = false;
  hintsAsked = 0;
  /** Which of two people has said that they have the keyboard. */
  seated: Seat | undefined;

  constructor(
    public match: Match,
    /** Where it is stored. */
    readonly slot: string,
    /** Set for a game that was opened from History, which cannot be changed. */
    readonly past?: Past,
  ) {}

  /** Goes to another position of the same game. */
  setMatch(match: Match): void {
    this.match = match;
    this.job = new JobState();
  }

  /** Asks for the computer's work on this position, afresh if it was stopped. */
  requestJob(): void {
    if (this.job.status === 'stopped') this.job = new JobState();
    if (this.job.status === 'idle') this.job.status = 'requested';
  }

  /** The job that the game is waiting for. Nothing else decides this. */
  get wantedJob(): 'move' | 'advice' | 'review' | null {
    const { match, job } = this;
    if (job.status === 'stopped' || job.status === 'done') return null;
    if (isComputersTurn(match)) return 'move';
    const isAtOnce = match.game.isReviewedAtOnce && !modeOf(match.record).isFaceUp;
    if (isOver(match)) return job.status === 'requested' || isAtOnce ? 'review' : null;
    return job.status === 'requested' || this.isAnalysing ? 'advice' : null;
  }

  /** Why the person at the keyboard cannot move now, if they cannot. */
  get whyNoMove(): Refusal | undefined {
    if (isOver(this.match)) return refuse('game-over', t`The game is over.`);
    if (isComputersTurn(this.match))
      return refuse('not-your-turn', t`It is the computer’s turn. Wait for its move.`);
    return this.handOverTo === undefined
      ? undefined
      : refuse('hand-over', t`Hand the keyboard to the next player first.`);
  }

  /** While the board is being set up, there is nothing to be helped with. */
  get whyNoAnalysis(): Refusal | undefined {
    const isPreparing = this.match.record.moves.length < preparationMoves(this.match);
    return isPreparing ? refuse('preparing', t`There is no hint until play begins.`) : undefined;
  }

  get whyNoHint(): Refusal | undefined {
    return this.whyNoMove ?? this.whyNoAnalysis;
  }

  get route(): Route {
    return { name: 'game', game: this.match.game.id, slot: this.slot };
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
}
