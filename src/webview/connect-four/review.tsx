// The review of a finished game: the moves that changed its outcome.
import type { VNode } from 'preact';
import type { ConnectFourReview, MoveReview } from '../../engine/connect-four/advice';
import type { ConnectFourView } from '../../engine/connect-four/view';
import { counted } from '../../engine/words';
import { Button } from '../controls/button';
import { Disc } from './disc';

interface ReviewProps {
  readonly view: ConnectFourView;
  readonly review: ConnectFourReview;
  /** The move that the board is showing, if not the end. */
  readonly shown: MoveReview | undefined;
  onShow(move: MoveReview | undefined): void;
}

/** Fills in from the last move backwards, as each is solved. */
export function Review({ view, review: { moves }, shown, onShow }: ReviewProps): VNode {
  const turningPoints = moves.filter(({ before, after }) => before !== after);
  const isComplete = moves.length === view.played.length;
  return (
    <section class="card stack">
      <h2>Review</h2>
      {!isComplete && <progress aria-label="Review progress" max={view.played.length} value={moves.length} />}
      <p class="soft" role="status">
        {isComplete
          ? `${counted(turningPoints.length, 'move')} changed the outcome.`
          : `Checked the last ${moves.length} of ${view.played.length} moves.`}
      </p>
      <div class="turning-points" data-list>
        {turningPoints.map((move) => {
          const colour = view.options.colours[view.discs[view.played[move.ply]] ?? 0];
          const isShown = move.ply === shown?.ply;
          return (
            <Button
              key={move.ply}
              look={isShown ? 'secondary' : 'quiet'}
              onPress={() => onShow(isShown ? undefined : move)}
            >
              <Disc colour={colour} />
              <span>
                <strong>Move {move.ply + 1}:</strong> {colour}’s column {view.position[move.ply]} turned a{' '}
                {move.before} into a {move.after}.
                {move.better !== null && ` Column ${move.better + 1} would have kept the ${move.before}.`}
              </span>
            </Button>
          );
        })}
      </div>
      {shown && <Button onPress={() => onShow(undefined)}>Show the final position</Button>}
    </section>
  );
}
