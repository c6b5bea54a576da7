// Measures what makes a lesson good: few best cities, and simple ways of playing that miss them.
import { unwrap } from '../../src/engine/result';
import type { BuildingCode } from '../../src/engine/simp-city/city';
import { startLesson } from '../../src/engine/simp-city/lessons/deal';
import type { LessonIsland } from '../../src/engine/simp-city/lessons/lesson';
import { bestPossible } from '../../src/engine/simp-city/lessons/search';
import { build, isFull, legalBuilds, type Build, type CityState } from '../../src/engine/simp-city/rules';
import { totalScore } from '../../src/engine/simp-city/score';
import { withTwist } from '../../src/engine/simp-city/twists';

/** A lesson that greedy play solves more often than this needs no thought. */
export const MOST_GREEDY_CHANCE = 0.1;

/** A full city that a way of playing can reach. */
export interface Finish {
  /** As one of the lines leaves it. */
  readonly state: CityState;
  /** How many orders of moves reach it. */
  readonly lines: number;
  /** How often it is reached, when each of the moves allowed is as likely as another. */
  readonly chance: number;
}

export interface Analysis {
  readonly best: number;
  readonly bestCities: readonly Finish[];
  /** Where always taking the most points now ends, the likeliest first. */
  readonly greedyCities: readonly Finish[];
  /** How often that solves the lesson. */
  readonly greedyChance: number;
  readonly greedyMean: number;
}

/** Every full city that comes of playing only the builds that `allowed` gives, the likeliest first. */
function finishes(opening: CityState, allowed: (state: CityState) => Build[]): Finish[] {
  let reached: Finish[] = [{ state: opening, lines: 1, chance: 1 }];
  while (!isFull(reached[0].state)) {
    const next = new Map<string, Finish>();
    for (const { state, lines, chance } of reached) {
      const moves = allowed(state);
      for (const move of moves) {
        const after = unwrap(build(state, move));
        const key = after.city.cells.join();
        const old = next.get(key) ?? { state: after, lines: 0, chance: 0 };
        next.set(key, { ...old, lines: old.lines + lines, chance: old.chance + chance / moves.length });
      }
    }
    reached = [...next.values()];
  }
  return reached.sort((one, other) => other.chance - one.chance);
}

function greedyBuilds(state: CityState, moves = legalBuilds(state)): Build[] {
  const scores = moves.map((move) => totalScore(unwrap(build(state, move)).city));
  const most = Math.max(...scores);
  return moves.filter((_, index) => scores[index] === most);
}

function meanOf(cities: readonly Finish[], valueOf: (score: number) => number): number {
  return cities.reduce((sum, { state, chance }) => sum + chance * valueOf(totalScore(state.city)), 0);
}

function bestCitiesOf(opening: CityState): Finish[] {
  const best = bestPossible(opening);
  return finishes(opening, (state) =>
    legalBuilds(state).filter((move) => bestPossible(unwrap(build(state, move))) === best),
  );
}

/** Solves a lesson, and plays it greedily in every way that ties allow. */
export function analyse(lesson: LessonIsland): Analysis {
  const opening = startLesson(lesson);
  const bestCities = bestCitiesOf(opening);
  const greedyCities = finishes(opening, greedyBuilds);
  const best = totalScore(bestCities[0].state.city);
  return {
    best,
    bestCities,
    greedyCities,
    greedyChance: meanOf(greedyCities, (score) => Number(score === best)),
    greedyMean: meanOf(greedyCities, (score) => score),
  };
}

/** How often a player reaches `best` who takes one type whenever it is offered, and is otherwise greedy. */
export function chanceFavouring(lesson: LessonIsland, favourite: BuildingCode, best: number): number {
  const cities = finishes(startLesson(lesson), (state) => {
    const favoured = legalBuilds(state).filter(({ building }) => building === favourite);
    return favoured.length > 0 ? greedyBuilds(state, favoured) : greedyBuilds(state);
  });
  return meanOf(cities, (score) => Number(score === best));
}

/** The most that any of the plain rules' best cities scores under the lesson's twist. */
export function scoreIgnoringTwist({ map, draws, twist }: LessonIsland): number {
  const cities = bestCitiesOf(startLesson({ map, draws }));
  return Math.max(...cities.map(({ state }) => totalScore(withTwist(state.city, twist))));
}
