// A lesson as the rules and draws of an ordinary game.
import { unwrap } from '../../result';
import { BUILDING_CODES, isBuildingCode, parseMap, splitRow } from '../city';
import type { Deal } from '../deal';
import type { RuleSet } from '../rule-set';
import { start, type CityState } from '../rules';
import type { LessonIsland } from './lesson';

/** The options and set-up of a lesson's record. The buildings in play are its draws and its landmarks. */
export function lessonDeal({ map, twist, draws: turns }: LessonIsland): { options: RuleSet; setup: Deal } {
  const { width, height, cells } = parseMap(map);
  const draws = turns.flatMap(splitRow).filter(isBuildingCode);
  const buildings = BUILDING_CODES.filter((code) => draws.includes(code) || cells.includes(code));
  return { options: { width, height, buildings, map, ...(twist && { twist }) }, setup: { seed: 0, draws } };
}

/** A lesson's state on turn 1. */
export function startLesson(lesson: LessonIsland): CityState {
  const { options, setup } = lessonDeal(lesson);
  return unwrap(start(options, setup));
}
