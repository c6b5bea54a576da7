// The lessons' request in the engine protocol.
import { LESSONS } from '../../src/engine/simp-city/lessons';
import { lessonDeal } from '../../src/engine/simp-city/lessons/deal';
import type { Requests } from './request';

export const lessonRequests: Requests = {
  lessons: () => ({
    lessons: LESSONS.map((lesson) => {
      const { options, setup } = lessonDeal(lesson);
      return { map: options.map, twist: options.twist, draws: setup.draws, best: lesson.best };
    }),
  }),
};
