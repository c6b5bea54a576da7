// Looks back over a game: what each move cost and why, and how the advisor does on the same deal.
import type { FinishedGame } from '../../computer-player';
import { unwrap } from '../../result';
import { choosePuzzles, reviewInProgress, type ReviewStep } from '../../review';
import { t } from '../../words';
import type { Advisor } from '../advisor/advisor';
import { advisorTurns } from '../advisor/par';
import type { City } from '../city';
import type { CityTypes } from '../game';
import { turnsOf } from '../rule-set';
import { build, formatBuild, isSameBuild, parseBuild, start, type CityState } from '../rules';
import { totalScore } from '../score';
import { pictureOf, viewOf, type Tile } from '../view/view';
import type { CityOverview, CityReview, FinalCity, TurnDetail, TurnPuzzle } from './advice';
import { accuracyOf } from './grading';
import { judgeTurn, type JudgedTurn } from './judge-turn';
import { lessonOf, praiseOf, scoresByBuilding } from './summary';

const CHART_LABEL = t`Expected final score`;
/** Each report of progress redraws the page, so a long game makes no more than this. */
const MOST_REPORTS = 16;

const finalCity = (city: City): FinalCity => ({ score: totalScore(city), picture: pictureOf(city) });

/** Numbers each different tile, so that the turns' cities can share them. */
class TileTable {
  readonly tiles: Tile[] = [];
  private readonly indexes = new Map<string, number>();

  indexOf(tile: Tile | null): number {
    if (!tile) return -1;
    const key = JSON.stringify(tile);
    const index = this.indexes.get(key) ?? this.tiles.push(tile) - 1;
    this.indexes.set(key, index);
    return index;
  }
}

function puzzleOf({ state, costs }: JudgedTurn): TurnPuzzle {
  const { offers, pool, corners } = viewOf(state);
  return {
    view: { offers, pool, corners },
    costs: offers.map(({ code: building, previews }) =>
      previews.flatMap(({ square }) =>
        costs.filter((each) => isSameBuild(each, { building, square })).map(({ cost }) => cost),
      ),
    ),
  };
}

/** The whole review, once the player's turns are judged and the advisor has built its own city. */
function completeReview(turns: readonly JudgedTurn[], played: CityState, advised: City): CityReview {
  const fair = turns.filter(({ hasClearAnswer }) => hasClearAnswer).map(({ step }) => step);
  const puzzles = choosePuzzles(fair, ({ answers }) => answers[0]);
  const table = new TileTable();
  const steps = turns.map((turn): ReviewStep<TurnDetail> => {
    const tiles = pictureOf(turn.state.city).tiles.map((tile) => table.indexOf(tile));
    const puzzle = puzzles.includes(turn.step.index) && { puzzle: puzzleOf(turn) };
    return { ...turn.step, detail: { ...turn.step.detail, tiles, ...puzzle } };
  });
  // A move that was right a turn too late is also the answer to that turn's puzzle.
  const answers = puzzles.flatMap((index) => steps[index].answers);
  const unspoiling = turns.filter(({ step }) => !answers.includes(formatBuild(played, step.detail.played)));
  const overview: CityOverview = {
    player: finalCity(played.city),
    advisor: finalCity(advised),
    praise: praiseOf(unspoiling),
    byBuilding: scoresByBuilding(played.city, advised, played.rules.buildings),
    tiles: table.tiles,
  };
  const accuracy = [accuracyOf(steps.map(({ cost }) => cost))];
  const lessons = [lessonOf(turns, played)];
  return { progress: 1, steps, puzzles, accuracy, chartLabel: CHART_LABEL, lessons, overview };
}

/** Yields its progress through the player's game and then the advisor's own, and at last the whole review. */
export function* reviewGame(advisor: Advisor, game: FinishedGame<CityTypes>): Iterable<CityReview> {
  const work = game.moves.length + turnsOf(game.options);
  function* report(done: number): Iterable<CityReview> {
    if (done < work && done % Math.ceil(work / MOST_REPORTS) === 0)
      yield reviewInProgress(done / work, CHART_LABEL);
  }

  const opening = unwrap(start(game.options, game.setup));
  const turns: JudgedTurn[] = [];
  let state = opening;
  for (const text of game.moves) {
    const move = unwrap(parseBuild(state, text));
    const next = unwrap(build(state, move));
    turns.push(judgeTurn(advisor, state, move));
    state = next;
    yield* report(turns.length);
  }
  let own = opening;
  for (own of advisorTurns(advisor, opening)) yield* report(turns.length + own.built.length);
  yield completeReview(turns, state, own.city);
}
