// The review of a finished city: each turn beside the advisor's choice.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatSquare } from '../../engine/grid';
import type { ReviewStep } from '../../engine/review';
import type { CityOverview, RatedBuild, TurnDetail } from '../../engine/simp-city/advice';
import type { CityTypes } from '../../engine/simp-city/game';
import type { CityView } from '../../engine/simp-city/view';
import type { TableScreen } from '../../extension/protocol';
import { Button } from '../controls/button';
import { LineChart } from '../controls/line-chart';
import { BackButton, Page } from '../screens/page';
import { send, sender } from '../shell/host';
import { CityPicture } from './city-picture';
import { pictureBefore } from './review-picture';
import './review.css';

const COSTLIEST_SHOWN = 3;

/** Steps through the turns. One step past the last shows the two finished cities. */
export function Review({
  screen: { review, view, thinking },
  onClose,
}: {
  screen: TableScreen<CityTypes>;
  onClose(): void;
}): VNode {
  const [index, setIndex] = useState(0);
  const { steps: turns = [], overview = null, progress = 0 } = review ?? {};
  const advisor = overview?.advisor;
  const costliest = turns
    .filter(({ grade }) => grade !== 'best')
    .sort((one, other) => other.cost - one.cost)
    .slice(0, COSTLIEST_SHOWN)
    .map((step) => step.index);
  const length = view.turns;
  const turn = turns.at(index);
  const lastStep = advisor ? length : turns.length - 1;
  const close = (): void => {
    if (thinking) send({ type: 'stopThinking' });
    onClose();
  };

  return (
    <Page
      scene="review"
      class="stack review"
      style={{ '--ratio': view.picture.width / view.picture.height }}
      title={
        <>
          Review <small>· {index < length ? `Turn ${index + 1} of ${length}` : 'Final cities'}</small>
        </>
      }
      corner={<BackButton isHome onPress={close} />}
    >
      <div class="review-summary" role="status">
        {progress < 1 && <progress aria-label="Review progress" value={progress} />}
        {advisor ? (
          <p>
            You scored <strong>{view.score}</strong>. On the same deal, without seeing ahead, the advisor
            scores <strong>{advisor.score}</strong>.
          </p>
        ) : (
          <p class="soft">The advisor is going over your game…</p>
        )}
      </div>
      {turns.length > 0 && (
        <section class="card stack">
          <div class="row">
            <h2>
              Expected final score <span class="soft">(an estimate)</span>
            </h2>
            {costliest.map((costly, rank) => (
              <Button key={costly} hotkey={String(rank + 1)} look="quiet" onPress={() => setIndex(costly)}>
                <span class="costly-mark" /> Turn {costly + 1}: −{turns[costly].cost.toFixed(1)}
              </Button>
            ))}
          </div>
          <LineChart
            label="The estimated final score after each turn, with the costliest turns ringed"
            values={turns.map(({ value }) => value)}
            length={length}
            current={turn && index}
            marked={costliest}
            onPick={setIndex}
          />
        </section>
      )}
      <div class="row">
        <Button hotkey="ArrowLeft" isDisabled={index === 0} onPress={() => setIndex(index - 1)}>
          Previous
        </Button>
        <Button hotkey="ArrowRight" isDisabled={index >= lastStep} onPress={() => setIndex(index + 1)}>
          Next
        </Button>
        <Button
          hotkey="A"
          look="primary"
          isDisabled={!turn}
          onPress={sender({ type: 'retry', moves: index })}
        >
          Try again from here
        </Button>
      </div>
      <div class="stack" aria-live="polite">
        {turn && overview && (
          <Turn view={view} turn={turn} overview={overview} isCostliest={costliest.includes(index)} />
        )}
        {!turn && advisor && (
          <div class="side-by-side">
            <figure>
              <figcaption>
                <strong>Your city</strong>: {view.score}
              </figcaption>
              <CityPicture picture={view.picture} hasPoints />
            </figure>
            <figure>
              <figcaption>
                <strong>The advisor’s city</strong>: {advisor.score}
              </figcaption>
              <CityPicture picture={advisor.picture} hasPoints />
            </figure>
          </div>
        )}
      </div>
    </Page>
  );
}

function Turn({
  view,
  turn,
  overview,
  isCostliest,
}: {
  view: CityView;
  turn: ReviewStep<TurnDetail>;
  overview: CityOverview;
  isCostliest: boolean;
}): VNode {
  const picture = pictureBefore(turn.detail, overview);
  const nameOf = (building: string): string | undefined =>
    view.breakdown.find(({ code }) => code === building)?.name;
  const side = (who: string, build: RatedBuild): VNode => (
    <figure>
      <figcaption>
        <strong>{who}</strong>: {nameOf(build.building)} at {formatSquare(picture, build.square)}{' '}
        <span class="soft">≈{build.expected.toFixed(1)}</span>
      </figcaption>
      <CityPicture picture={picture} build={build} />
    </figure>
  );
  return (
    <>
      <p class="review-comment">
        Offered {turn.detail.offers.map(nameOf).join(' or ')}.{' '}
        <strong>
          {turn.grade === 'best'
            ? 'As good as the advisor’s move.'
            : `Your move cost about ${turn.cost.toFixed(1)} points${isCostliest ? ', one of the costliest' : ''}.`}
        </strong>{' '}
        <span class="soft">
          {turn.caption} The advisor’s choice: {turn.best.reason}
        </span>
      </p>
      <div class="side-by-side">
        {side('You', turn.detail.played)}
        {side('Advisor', turn.detail.best)}
      </div>
    </>
  );
}
