// The lessons as the page shows them, given the moves with which each has been solved.
import { replay } from '../../replay';
import { simpCity } from '../game';
import { startingCity } from '../rule-set';
import { pictureOf, type Picture } from '../view/picture';
import { lessonDeal } from './deal';
import { FIRST_STEPS, LESSON_GROUPS, LESSONS, type Lesson } from './index';

/** The moves that solved a lesson, if any have. */
export type Solutions = (id: string) => readonly string[] | undefined;

export type LessonName = Pick<Lesson, 'id' | 'name'>;

export interface LessonCard extends LessonName {
  readonly isSolved: boolean;
  /** The player's city once it is solved, and until then the bare island. */
  readonly picture: Picture;
}

export interface LessonList {
  readonly groups: readonly { readonly name: string; readonly lessons: readonly LessonCard[] }[];
}

/** A lesson that is being played. */
export interface LessonView extends LessonName, Pick<Lesson, 'sentence'> {
  /** From 1. */
  readonly number: number;
  readonly next: LessonName | null;
  /** It completes the first steps, so the player is ready for a daily. */
  readonly endsFirstSteps: boolean;
}

/** The first of some lessons that is not solved. */
export function firstUnsolved(lessons: readonly Lesson[], solutions: Solutions): LessonName | null {
  const lesson = lessons.find(({ id }) => !solutions(id));
  return lesson ? { id: lesson.id, name: lesson.name } : null;
}

/** Every lesson, in its group. */
export function lessonList(solutions: Solutions): LessonList {
  const cardOf = (lesson: Lesson): LessonCard => {
    const [{ options, setup }, moves] = [lessonDeal(lesson), solutions(lesson.id)];
    // A lesson may have been changed since it was solved.
    const solved = replay(simpCity, options, setup, moves ?? []);
    const picture = pictureOf(solved.ok ? solved.value.city : startingCity(options));
    return { id: lesson.id, name: lesson.name, isSolved: moves !== undefined, picture };
  };
  return { groups: LESSON_GROUPS.map(({ name, lessons }) => ({ name, lessons: lessons.map(cardOf) })) };
}

/** It leads to the next unsolved lesson, or round to an earlier one. */
export function lessonView(lesson: Lesson, solutions: Solutions): LessonView {
  const { id, name, sentence } = lesson;
  const index = LESSONS.indexOf(lesson);
  const next = firstUnsolved([...LESSONS.slice(index + 1), ...LESSONS.slice(0, index)], solutions);
  return { id, name, sentence, number: index + 1, next, endsFirstSteps: lesson === FIRST_STEPS.at(-1) };
}
