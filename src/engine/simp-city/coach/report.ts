// Puts the judged turns and what hindsight has found so far into the shape that the page draws.
import { choosePuzzles, type ReviewStep } from '../../review';
import { sentences, t } from '../../words';
import type { City } from '../city';
import { toBestGame } from '../hindsight/best-city';
import { cityAfter, type Finish } from '../hindsight/finish';
import type { Fall, Hindsight } from '../hindsight/possible';
import { nameOfBuild } from '../names';
import { formatBuild, isSameBuild, offers } from '../rules';
import { pictureOf, viewOf, type Tile } from '../view/view';
import type { CityReview, PossibleCity, TileIndexes, TurnDetail, TurnPuzzle } from './advice';
import type { JudgedTurn } from './judge-turn';
import { describeCause } from './reason';
import { outcomeOf, summaryOf, takeawayOf, verdictOf, type ReviewedTurn } from './summary';

/** A city that is too large for hindsight has this chart instead. */
export const CHART_LABEL = t`Expected final score`;

/** Numbers each different tile, so that the cities can share them. */
class TileTable {
  readonly tiles: Tile[] = [];
  private readonly indexes = new Map<string, number>();

  add(city: City): TileIndexes {
    return pictureOf(city).tiles.map((tile) => {
      if (!tile) return -1;
      const key = JSON.stringify(tile);
      const index = this.indexes.get(key) ?? this.tiles.push(tile) - 1;
      this.indexes.set(key, index);
      return index;
    });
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

/** Names a move that would have lost nothing, unless it is the coach's, which has its own line. */
function describeMost({ state, best }: JudgedTurn, { total, builds: [move] }: Finish): string {
  if (isSameBuild(move, best)) return '';
  return t`With these draws, ${nameOfBuild(state.city, move, 'a')} would have kept ${total}.`;
}

function stepOf(turn: ReviewedTurn, fall: Fall | undefined, table: TileTable): ReviewStep<TurnDetail> {
  const { state, played, best, cause, lost = 0 } = turn;
  const { city, built } = state;
  const possibleCity = ({ total, builds }: Finish): PossibleCity => ({
    move: builds[0],
    total,
    tiles: table.add(cityAfter(city, builds)),
  });
  return {
    index: built.length,
    turn: built.length + 1,
    seat: 0,
    played: nameOfBuild(city, played),
    grade: turn.grade,
    cost: turn.cost,
    value: Math.round(turn.expected),
    caption: sentences(
      outcomeOf(turn),
      fall && describeMost(turn, fall.other.total === fall.most.total ? fall.other : fall.most),
    ),
    answers: turn.answers.map((answer) => formatBuild(state, answer)),
    best: { move: nameOfBuild(city, best), reason: cause ? describeCause(city, best, played, cause) : '' },
    detail: {
      tiles: table.add(city),
      offers: offers(state),
      played,
      best,
      squares: cause?.squares ?? [],
      ...(fall && { fall: { points: lost, cities: [possibleCity(fall.played), possibleCity(fall.other)] } }),
    },
  };
}

/** The review so far. `hindsight` is undefined until its search starts, and null if the city is too large for one. */
export function reportOf(
  judged: readonly JudgedTurn[],
  hindsight: Hindsight | null | undefined,
  progress: number,
): CityReview {
  const [{ state: opening }] = judged;
  const possible = hindsight?.possible ?? [];
  const turns = judged.map((turn, at) => ({
    ...turn,
    lost: at + 1 < possible.length ? possible[at] - possible[at + 1] : undefined,
  }));
  const table = new TileTable();
  const steps = turns.map((turn, at) => stepOf(turn, hindsight?.fallOn(at), table));
  const fair = steps.filter(({ index }) => turns[index].isFairPuzzle);
  const puzzles = choosePuzzles(fair, ({ answers }) => answers[0]);
  const isComplete = progress === 1;
  const moves = turns.map(({ played }) => played);
  return {
    progress,
    steps: steps.map((step, at) =>
      puzzles.includes(at) ? { ...step, detail: { ...step.detail, puzzle: puzzleOf(turns[at]) } } : step,
    ),
    puzzles,
    accuracy: [],
    chartLabel: CHART_LABEL,
    takeaways: [isComplete ? takeawayOf(turns) : ''],
    overview: {
      picture: pictureOf(cityAfter(opening.city, moves)),
      possible: hindsight === null ? null : possible,
      summary: isComplete ? summaryOf(turns) : t`Working out what was still possible…`,
      verdict: hindsight && isComplete ? verdictOf(turns) : null,
      tiles: table.tiles,
    },
    ...(hindsight && isComplete && { best: toBestGame(opening, hindsight.best) }),
  };
}
