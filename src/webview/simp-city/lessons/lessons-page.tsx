// The list of lessons: each one's island, finished if it has been solved.
import type { VNode } from 'preact';
import type { LessonCard } from '../../../engine/simp-city/lessons/cards';
import { t } from '../../../engine/words';
import type { LessonsScreen } from '../../../extension/protocol';
import { Page } from '../../screens/page';
import { sender } from '../../shell/host';
import { CityPicture } from '../board/city-picture';
import { Medal } from '../face-up/medal';
import './lessons.css';

/** The focus starts on the first unsolved lesson, so Enter starts it. */
export function LessonsPage({ screen: { groups } }: { screen: LessonsScreen }): VNode {
  const all = groups.flatMap(({ lessons }) => lessons);
  const home = all.find(({ isSolved }) => !isSolved) ?? all[0];
  const solved = all.filter(({ isSolved }) => isSolved).length;
  return (
    <Page
      scene="lessons"
      title={
        <>
          {t`Lessons`} <small>{t`${solved} of ${all.length} solved`}</small>
        </>
      }
      class="lessons"
      data-list
    >
      {groups.map(({ name, lessons }) => (
        <section key={name}>
          <h2>{name}</h2>
          <div class="lesson-cards">
            {lessons.map((lesson) => (
              <Card key={lesson.id} lesson={lesson} isHome={lesson === home} />
            ))}
          </div>
        </section>
      ))}
    </Page>
  );
}

function Card({ lesson, isHome }: { lesson: LessonCard; isHome: boolean }): VNode {
  const { id, name, isSolved, picture } = lesson;
  return (
    <button
      type="button"
      class={isHome && !isSolved ? 'lesson-card is-next' : 'lesson-card'}
      data-home={isHome ? 'first' : undefined}
      aria-label={isSolved ? t`${name}, solved` : name}
      onClick={sender({ type: 'lesson', id })}
    >
      <span class="lesson-island" style={{ '--ratio': (picture.width + 0.5) / (picture.height + 0.55) }}>
        <CityPicture picture={picture} />
      </span>
      {name}
      {isSolved && <Medal />}
    </button>
  );
}
