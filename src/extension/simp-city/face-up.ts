// Games with every offer in view: a finished game's deal played again, and the lessons.
import { isMatchOf, isOver, type Match } from '../../engine/match';
import { refuse } from '../../engine/result';
import { bestCityStep, turnsToCome } from '../../engine/simp-city/face-up/view';
import type { FaceUpHint } from '../../engine/simp-city/face-up/hint';
import { simpCity, type CityTypes } from '../../engine/simp-city/game';
import { findLesson, FIRST_STEPS, LESSONS, lessonOnTwist, type Lesson } from '../../engine/simp-city/lessons';
import { firstUnsolved, lessonView, type Solutions } from '../../engine/simp-city/lessons/cards';
import { lessonDeal } from '../../engine/simp-city/lessons/deal';
import { totalScore } from '../../engine/simp-city/score';
import { t } from '../../engine/words';
import type { Action, ActionResult } from '../action';
import { begin, type NewGame } from '../handlers/start';
import type { ReadonlyServices, Services } from '../services';
import { sessionUnder, showSession } from '../state/sessions';
import type { Log, ReadonlyLog } from '../storage/log/log';
import { modeOf } from '../state/modes';
import { RESULT } from '../storage/log/results';
import { bestOf } from './best-city';
import { BARE_SCORE, SOLVED_LESSON } from './entries';
import type { BestCityScreen, CityMenu, FaceUp } from './protocol';
import { dealOf } from './results';
import { finishedDays } from './streak';

/** The moves that solved each lesson. */
export const solutionsIn =
  (log: ReadonlyLog): Solutions =>
  (id) =>
    log.get(SOLVED_LESSON, id)?.moves;

/** The lesson that a game is, if it is one. */
export const lessonOf = ({ record: { origin } }: Match): Lesson | undefined =>
  'lesson' in origin ? findLesson(origin.lesson) : undefined;

function cityUnder(services: ReadonlyServices): Match<CityTypes> | undefined {
  const match = sessionUnder(services)?.match;
  return match && isMatchOf(simpCity, match) ? match : undefined;
}

/** Goes on with an unfinished face-up game on these draws, or else begins one. */
function open(
  services: Services,
  action: Action,
  game: Pick<NewGame, 'options' | 'setup' | 'origin'>,
): ActionResult {
  const session = services.running.of(`${simpCity.id}.${game.origin.kind}`);
  const dealtIn = ({ options, setup }: typeof game): string => JSON.stringify([options, setup]);
  const isSame = session && !isOver(session.match) && dealtIn(session.match.record) === dealtIn(game);
  return isSame ? showSession(services, session) : begin(services, action, { ...game, game: simpCity });
}

/** Plays the finished city on screen again, face up. */
export function playFaceUp(services: Services, action: Action): ActionResult {
  const match = cityUnder(services);
  if (!match || !isOver(match) || lessonOf(match))
    return refuse('not-over', t`A deal can be replayed once its game is over.`);
  const { options, setup } = match.record;
  return open(services, action, { options, setup, origin: { kind: 'face-up' } });
}

/** Starts the lesson with this ID, or the one that teaches this rule or twist. */
export function startLesson(services: Services, action: Action<'lesson'>): ActionResult {
  const lesson =
    findLesson(action.id) ?? LESSONS.find(({ teaches, twist }) => [teaches, twist].includes(action.id));
  if (!lesson) return refuse('no-such-lesson', t`There is no such lesson.`);
  return open(services, action, { ...lessonDeal(lesson), origin: { kind: 'lesson', lesson: lesson.id } });
}

/** Notes a lesson whose best score a finished game has reached. */
export function noteSolved(log: Log, match: Match<CityTypes>): void {
  const lesson = lessonOf(match);
  if (lesson && totalScore(match.state.city) >= lesson.best)
    log.add(SOLVED_LESSON, lesson.id, { moves: [...match.record.moves] });
}

/** What a face-up game's screen shows besides the game. */
export function faceUpOf(log: ReadonlyLog, match: Match<CityTypes>, hint: unknown): FaceUp {
  const lesson = lessonOf(match);
  return {
    toCome: turnsToCome(match.state, match.record.moves.length + 2),
    aim: lesson?.best ?? bestOf(log, dealOf(match), match.record.id)?.total ?? null,
    hint: hint as FaceUpHint | null,
    lesson: lesson ? lessonView(lesson, solutionsIn(log)) : null,
  };
}

/** The best city of the deal underneath, which must be no secret any more. */
export function bestCityScreen(services: ReadonlyServices, step: number): BestCityScreen | undefined {
  const match = cityUnder(services);
  const isOpen = match && (isOver(match) || modeOf(match.record).isFaceUp);
  const best = isOpen ? bestOf(services.storage.log, dealOf(match)) : undefined;
  const shown = match && best && bestCityStep(match.record, best, step);
  return shown && { name: 'best-city', ...shown };
}

/** The first steps lead the menu until they are solved or anything else is finished. A twist's lesson waits until solved. */
export function lessonsOnMenu(log: ReadonlyLog, twist: string | undefined): CityMenu['lessons'] {
  const hasPlayed = log.all(RESULT).length + log.all(BARE_SCORE).length + log.derive(finishedDays).size > 0;
  return {
    first: hasPlayed ? null : firstUnsolved(FIRST_STEPS, solutionsIn(log)),
    forTwist: firstUnsolved([lessonOnTwist(twist ?? '') ?? []].flat(), solutionsIn(log)),
  };
}
