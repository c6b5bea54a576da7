// Keeps the worker on whatever the table on screen is waiting for, and on nothing else.
import type { Job } from '../thinking/jobs';
import { Thinker } from '../thinking/thinker';
import type { Services } from './services';
import type { Table, Thought } from './table';
import { playMove } from './turns';

/** A crash is tried again once without troubling the player. */
const SILENT_FAILURES = 1;

export class Thoughts {
  private readonly thinker: Thinker;
  private inHand?: { readonly thought: Thought; readonly kind: Job['kind'] };

  constructor(
    private readonly services: Services,
    /** Runs a change that the worker brought about, and shows its result. */
    private readonly apply: (change: () => void) => void,
  ) {
    this.thinker = new Thinker(services.platform.startWorker, services.platform.readAsset);
  }

  /** Starts, keeps or cancels the job in hand, to suit the table. */
  follow(table: Table | undefined): void {
    const kind = table?.thought.pending;
    if (this.inHand?.thought === table?.thought && this.inHand?.kind === kind) return;
    this.inHand = undefined;
    this.thinker.cancel();
    if (table && kind) this.start(table, kind);
  }

  release(): void {
    this.inHand = undefined;
    this.thinker.release();
  }

  private start(table: Table, kind: Job['kind']): void {
    const { thought } = table;
    let latest: unknown;
    this.inHand = { thought, kind };
    this.thinker.run(this.jobFor(table, kind), {
      update: (value) => {
        latest = value;
        if (kind !== 'move') this.apply(() => (thought[kind] = value));
      },
      done: () =>
        this.apply(() => {
          this.inHand = undefined;
          thought.pending = null;
          const refusal = kind === 'move' && playMove(this.services, table, String(latest));
          if (refusal) throw new Error(`The computer chose an illegal move. ${refusal.message}`);
        }),
      failed: (details) => this.apply(() => this.fail(thought, details)),
    });
  }

  private fail(thought: Thought, details: string): void {
    this.inHand = undefined;
    this.services.platform.logError(details);
    if (++thought.failures <= SILENT_FAILURES) return;
    thought.pending = null;
    this.services.stage.tell(
      'problem',
      'The computer player stopped unexpectedly. Your game is safe, and you can try again.',
    );
  }

  private jobFor(table: Table, kind: Job['kind']): Job {
    const { game, record, state } = table.match;
    if (kind === 'review') return { game: game.id, kind, finished: record };
    const view = game.view(state, game.seatToMove(state));
    if (kind === 'advice') return { game: game.id, kind, view };
    // A seed of its own: one shared with the deal would tie the computer's play to the game's secrets.
    return { game: game.id, kind, view, level: table.level ?? '', seed: this.services.platform.randomSeed() };
  }
}
