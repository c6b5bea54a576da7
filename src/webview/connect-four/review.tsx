// The review of a finished game: the moves that could have been better.
import type { VNode } from 'preact';
import type { ConnectFourReview, ConnectFourStep } from '../../engine/connect-four/review/types';
import type { ConnectFourView } from '../../engine/connect-four/view';
import { counted } from '../../engine/words';
import { Button } from '../controls/button';
import { Disc } from './disc';

interface ReviewProps {
  readonly view: ConnectFourView;
  readonly review: ConnectFourReview;
  /** The move that the board is showing, if not the end. */
  readonly shown: ConnectFourStep | undefined;
  onShow(move: ConnectFourStep | undefined): void;
}

/** Shows the progress, and then the moves. */
export function Review({ view, review: { progress, steps }, shown, onShow }: ReviewProps): VNode {
  const turningPoints = steps.filter(({ cost }) => cost > 0);
  const isComplete = progress === 1;
  return (
    <section class="card stack">
      <h2>Review</h2>
      {!isComplete && <progress aria-label="Review progress" value={progress} />}
      <p class="soft" role="status">
        {isComplete
          ? `${counted(turningPoints.length, 'move')} could have been better.`
          : 'Checking each move…'}
      </p>
      <div class="turning-points" data-list>
        {turningPoints.map((move) => {
          const colour = view.options.colours[move.seat];
          const isShown = move.index === shown?.index;
          return (
            <Button
              key={move.index}
              look={isShown ? 'secondary' : 'quiet'}
              onPress={() => onShow(isShown ? undefined : move)}
            >
              <Disc colour={colour} />
              <span>
                <strong>Move {move.turn}:</strong> {colour} played {move.played.toLowerCase()}. {move.caption}{' '}
                {move.best.move} was better.
              </span>
            </Button>
          );
        })}
      </div>
      {shown && <Button onPress={() => onShow(undefined)}>Show the final position</Button>}
    </section>
  );
}
