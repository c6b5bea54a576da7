// Searches random draws for those that would make a good lesson on a map.
import { pick, type Random } from '../../src/engine/random';
import { emptySquares, parseMap, splitRow, type BuildingCode } from '../../src/engine/simp-city/city';
import type { LessonIsland, Offers } from '../../src/engine/simp-city/lessons/lesson';
import { breakdown } from '../../src/engine/simp-city/score';
import { analyse, chanceFavouring, MOST_GREEDY_CHANCE, scoreIgnoringTwist, type Analysis } from './analysis';

export interface Wanted extends Omit<LessonIsland, 'draws'> {
  /** The first is what the lesson is about. A type that is listed twice is drawn twice as often. */
  readonly buildings: readonly BuildingCode[];
}

const MOST_BEST_CITIES = 4;
/** A wider lead over greedy play makes a lesson no clearer. */
const CLEAR_LEAD = 5;
/** The merit of a best city whose points all come from the lesson's subject. */
const SUBJECT_WEIGHT = 8;

function randomOffers(buildings: readonly BuildingCode[], random: Random): Offers {
  const [one, other] = [pick(buildings, random), pick(buildings, random)].sort();
  return `${one} ${other}`;
}

/** Higher for a clear lead over greedy play, few best cities that show the subject, and a choice each turn. */
function meritOf({ draws }: LessonIsland, subject: BuildingCode, analysis: Analysis): number {
  const { best, bestCities, greedyMean } = analysis;
  const subjectPoints = Math.min(...bestCities.map(({ state }) => breakdown(state.city, [subject])[0].sum));
  const forcedTurns = draws.filter((offers) => new Set(splitRow(offers)).size === 1).length;
  const lead = Math.min(best - greedyMean, CLEAR_LEAD);
  return lead + (SUBJECT_WEIGHT * subjectPoints) / best - (bestCities.length + forcedTurns) / 2;
}

/** The draws that are not solved by greedy play, by always taking the subject, or by ignoring the twist. */
export function findCandidates(wanted: Wanted, tries: number, random: Random): LessonIsland[] {
  const { map, twist, buildings } = wanted;
  const squares = emptySquares(parseMap(map));
  const tried = new Set<string>();
  const found: { lesson: LessonIsland; merit: number }[] = [];
  for (let attempt = 0; attempt < tries; attempt++) {
    const lesson = { map, twist, draws: squares.map(() => randomOffers(buildings, random)) };
    if (tried.has(lesson.draws.join())) continue;
    tried.add(lesson.draws.join());
    const analysis = analyse(lesson);
    if (analysis.greedyChance > MOST_GREEDY_CHANCE || analysis.bestCities.length > MOST_BEST_CITIES) continue;
    if (chanceFavouring(lesson, buildings[0], analysis.best) > MOST_GREEDY_CHANCE) continue;
    if (twist && scoreIgnoringTwist(lesson) === analysis.best) continue;
    found.push({ lesson, merit: meritOf(lesson, buildings[0], analysis) });
  }
  return found.sort((one, other) => other.merit - one.merit).map(({ lesson }) => lesson);
}
