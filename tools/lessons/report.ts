// Describes a lesson to its designer: its draws, its best city beside a greedy one, and its figures.
import { formatRows } from '../../src/engine/simp-city/city';
import type { LessonIsland } from '../../src/engine/simp-city/lessons/lesson';
import { formatBuild, type CityState } from '../../src/engine/simp-city/rules';
import { totalScore } from '../../src/engine/simp-city/score';
import { analyse, scoreIgnoringTwist } from './analysis';

function movesOf(state: CityState): string {
  const moves = state.built.flatMap((square) => {
    const building = state.city.cells[square];
    return building ? formatBuild(state, { building, square }) : [];
  });
  return moves.join(', ');
}

/** Its first line can be pasted into a lesson. */
export function reportOn(lesson: LessonIsland): string {
  const { best, bestCities, greedyCities, greedyChance, greedyMean } = analyse(lesson);
  const [solved, greedy] = [bestCities[0].state, greedyCities[0].state];
  const lines = bestCities.reduce((sum, city) => sum + city.lines, 0);
  const columns = [lesson.map, formatRows(solved.city), formatRows(greedy.city)];
  const headings = ['map', `best ${best}`, `greedy ${totalScore(greedy.city)}`];
  const rows = [headings, ...lesson.map.map((_, row) => columns.map((column) => column[row]))];
  const columnWidth = lesson.map[0].length + 4;
  return [
    `draws: [${lesson.draws.map((offers) => `'${offers}'`).join(', ')}], best: ${best},`,
    ...rows.map((row) => `  ${row.map((text) => text.padEnd(columnWidth)).join('')}`.trimEnd()),
    `  Best cities: ${bestCities.length}. Best lines: ${lines}, such as ${movesOf(solved)}.`,
    `  Greedy play averages ${greedyMean.toFixed(1)}, and solves it ${Math.round(100 * greedyChance)}% of the time.`,
    ...(lesson.twist ? [`  The best play by the plain rule scores ${scoreIgnoringTwist(lesson)}.`] : []),
  ].join('\n');
}
