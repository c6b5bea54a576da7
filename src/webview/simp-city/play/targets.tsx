// Beside the heading: the score, and what there is to aim for.
import type { VNode } from 'preact';
import { t } from '../../../engine/words';
import { rich } from '../../controls/rich';
import type { CityTargets } from '../../../extension/protocol';
import { Icon } from '../../controls/icon';
import { Stars } from '../ending/stars';

/** A daily's goals hold their place while par is being worked out, so that nothing moves when it comes. */
export function Targets(props: { score: number; targets: CityTargets; isDaily: boolean }): VNode {
  const { rating, nextGoal, toBeat } = props.targets;
  const goal = rating?.stars === 3 ? t`Crown at ${nextGoal ?? '…'}` : t`Next star at ${nextGoal ?? '…'}`;
  return (
    <>
      {(props.isDaily || toBeat !== null) && (
        <p class="targets">
          {props.isDaily && (
            <span class="next-goal" title={goal}>
              <Stars count={rating?.stars ?? null} hasCrown={rating?.hasCrown} />{' '}
              {!rating?.hasCrown && (
                <>
                  <span class="next-goal-words">{goal}</span>
                  <span class="next-goal-brief" aria-hidden="true">
                    {rating?.stars === 3 && <Icon name="crown" />} <strong>{nextGoal ?? '…'}</strong>
                  </span>
                </>
              )}
            </span>
          )}{' '}
          {props.isDaily && (
            <span title={t`What the advisor scores on this deal, without seeing ahead`}>
              {rich`Par ${(<strong>{rating?.par ?? '…'}</strong>)}`}
            </span>
          )}{' '}
          {toBeat !== null && (
            <span title={t`The best ranked score in your team`}>
              {rich`Beat ${(<strong>{toBeat}</strong>)}`}
            </span>
          )}
        </p>
      )}
      <Score score={props.score} />
    </>
  );
}

/** In a face-up game, the aim is the best score. */
export function Aim({ score, aim }: { score: number; aim: number | null }): VNode {
  return (
    <>
      <p class="targets">
        <span>{rich`Aim ${(<strong>{aim ?? '…'}</strong>)}`}</span>
      </p>
      <Score score={score} />
    </>
  );
}

function Score({ score }: { score: number }): VNode {
  return (
    <p class="score">
      <span>{t`Score`}</span> <strong>{score}</strong>
    </p>
  );
}
