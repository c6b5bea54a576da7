// The list of lessons, in the order that they are taught.
import { t } from '../../words';
import { BUILDING_LESSONS } from './buildings';
import { FIRST_STEPS } from './first-steps';
import type { Lesson, Topic } from './lesson';
import { HARD_MIXES } from './mixes';
import { TERRAIN_LESSONS } from './terrain';
import { TWIST_LESSONS } from './twists';

export type { Lesson, Topic };
export { FIRST_STEPS };

export interface LessonGroup {
  readonly name: string;
  readonly lessons: readonly Lesson[];
}

export const LESSON_GROUPS: readonly LessonGroup[] = [
  { name: t`First steps`, lessons: FIRST_STEPS },
  { name: t`More buildings`, lessons: BUILDING_LESSONS },
  { name: t`Terrain`, lessons: TERRAIN_LESSONS },
  { name: t`Twists`, lessons: TWIST_LESSONS },
  { name: t`Hard mixes`, lessons: HARD_MIXES },
];

export const LESSONS: readonly Lesson[] = LESSON_GROUPS.flatMap(({ lessons }) => lessons);

/** The lesson with this ID, if there is one. */
export const findLesson = (id: string): Lesson | undefined => LESSONS.find((lesson) => lesson.id === id);

/** The lesson that teaches a building's plain rule, water, rock or landmarks. */
export const lessonOnTopic = (topic: Topic): Lesson | undefined =>
  LESSONS.find(({ teaches }) => teaches === topic);

/** The first lesson under the twist with this ID. */
export const lessonOnTwist = (id: string): Lesson | undefined => LESSONS.find(({ twist }) => twist === id);
