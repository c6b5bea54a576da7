// The panel beside a finished face-up game or lesson: how it compares with the best score, and what to do next.
import type { VNode } from 'preact';
import type { CityView } from '../../../engine/simp-city/view/view';
import { plural, t } from '../../../engine/words';
import type { FaceUp } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { sender } from '../../shell/host';
import { Medal } from './medal';
import '../ending/ending.css';

type Props = { readonly view: CityView; readonly faceUp: FaceUp };

function headlineOf(short: number, isLesson: boolean): string {
  if (short > 0) return plural(short, t`${short} point short`, t`${short} points short`);
  if (isLesson) return t`Solved!`;
  return short < 0 ? t`A new best city!` : t`You found the best city!`;
}

function factOf(score: number, aim: number, isLesson: boolean): string {
  if (score > aim) return t`That is a find: the best known was ${aim}.`;
  if (score === aim)
    return isLesson ? t`No city on this island scores more.` : t`No better city has been found.`;
  return isLesson ? t`This island can score ${aim}.` : t`These draws allowed ${aim}.`;
}

/** Opens the best city, to be played out move by move. */
export function ShowMeButton({ look }: { look?: 'quiet' }): VNode {
  return (
    <Button hotkey="W" look={look} onPress={sender({ type: 'go', to: { name: 'best-city', step: 0 } })}>
      {t`Show me`}
    </Button>
  );
}

/** The panel. */
export function FaceUpEnding({ view, faceUp }: Props): VNode {
  const { score } = view;
  const { aim, lesson } = faceUp;
  const isReached = aim !== null && score >= aim;
  return (
    <section class="city-ending">
      <div class="reward" role="status">
        <h2>{aim === null ? t`City complete` : headlineOf(aim - score, lesson !== null)}</h2>
        <p class="reward-score">
          <span class="visually-hidden">{t`Score`} </span>
          {score}
        </p>
        {isReached && <Medal />}
      </div>
      <p class="ending-facts">
        {isReached && lesson?.endsFirstSteps
          ? t`On the daily island, the offers to come are hidden. Its par is what the computer scores.`
          : aim !== null && factOf(score, aim, lesson !== null)}
      </p>
      <div class="next-steps" data-list>
        {isReached && lesson && <AfterLesson lesson={lesson} />}
        <Button
          hotkey="2"
          look={isReached ? 'quiet' : 'primary'}
          onPress={sender({ type: 'retry', moves: 0 })}
        >
          {isReached ? t`Play again` : t`Try again`}
        </Button>
        {!isReached && (
          <Button icon="undo" onPress={sender({ type: 'undo' })}>
            {t`Undo`}
          </Button>
        )}
        {!lesson && aim !== null && <ShowMeButton />}
      </div>
    </section>
  );
}

function AfterLesson({ lesson: { next, endsFirstSteps } }: { lesson: NonNullable<FaceUp['lesson']> }): VNode {
  const offersIsland = endsFirstSteps || !next;
  return (
    <>
      {offersIsland && (
        <Button hotkey="D" look="primary" onPress={sender({ type: 'daily', kind: 'island' })}>
          {t`Play today’s island`}
        </Button>
      )}
      {next && (
        <Button
          hotkey="N"
          look={offersIsland ? undefined : 'primary'}
          title={next.name}
          onPress={sender({ type: 'lesson', id: next.id })}
        >
          {t`Next lesson`}
        </Button>
      )}
    </>
  );
}
