// Looks back over a game: what each move cost and why, and how the advisor does on the same deal.
import type { FinishedGame } from '../../computer-player';
import { unwrap } from '../../result';
import type { Grade, ReviewStep } from '../../review';
import { listed } from '../../words';
import type { CityOverview, CityReview, FinalCity, RatedBuild, TurnDetail } from './advice';
import type { Advisor } from '../advisor/advisor';
import { advisorTurns, greedyScore } from '../advisor/par';
import { positionInState } from '../advisor/position';
import { openSquares, type City } from '../city';
import type { CityTypes } from '../game';
import { nameOfBuild } from '../names';
import { pictureOf, type Tile } from '../view/picture';
import { isClassic, turnsOf } from '../rule-set';
import { build, formatBuild, isSameBuild, parseBuild, start, type Build, type CityState } from '../rules';
import { totalScore } from '../score';
import { faultOf } from './faults';
import { factsOf } from './move-facts';
import { planOf } from './reason';

/** The most points that a move of each grade gives away. More is a blunder. */
const MOST_COST = { best: 0.1, good: 0.5, inaccuracy: 1.2, mistake: 2.5 } as const;
/** Each report of progress redraws the page, so a long game makes no more than this. */
const MOST_REPORTS = 16;
const MOST_TURNS_NAMED = 4;

interface JudgedTurn {
  readonly step: ReviewStep<TurnDetail>;
  /** What its fault teaches, if it was worse than good. */
  readonly lesson?: string;
}

/** To one decimal. Adding 0 turns −0, which would be shown with its sign, into 0. */
const rounded = (points: number): number => Math.round(points * 10) / 10 + 0;
const costOf = (turns: readonly JudgedTurn[]): number =>
  rounded(turns.reduce((sum, { step }) => sum + step.cost, 0));
const finalCity = (city: City): FinalCity => ({ score: totalScore(city), picture: pictureOf(city) });

function gradeOf(cost: number): Grade {
  const grades = ['best', 'good', 'inaccuracy', 'mistake'] as const;
  return grades.find((grade) => cost <= MOST_COST[grade]) ?? 'blunder';
}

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

function judgeTurn(
  advisor: Advisor,
  state: CityState,
  move: Build,
  table: TileTable,
  previous?: JudgedTurn,
): JudgedTurn {
  const position = positionInState(state);
  const ratings = advisor.rate(position, move);
  const toTenths = (rated: RatedBuild): RatedBuild => ({ ...rated, expected: rounded(rated.expected) });
  const builds = ratings.builds.map(toTenths);
  const [played] = builds.filter((rated) => isSameBuild(rated, move));
  const top = toTenths(ratings.best);
  const cost = rounded(top.expected - played.expected);
  const grade = gradeOf(cost);
  // A move as good as the advisor's, such as its mirror image, needs no correction.
  const best = cost === 0 ? played : top;
  const equals = builds.filter(
    (rated) => gradeOf(rounded(best.expected - rated.expected)) === 'best' && !isSameBuild(rated, best),
  );

  const facts = factsOf(position, played);
  const fault = grade === 'best' ? undefined : faultOf(facts, factsOf(position, best), cost);
  const luck = previous ? rounded(best.expected - previous.step.value) : 0;
  const tiles = pictureOf(state.city).tiles.map((tile) => table.indexOf(tile));
  const open = openSquares(state.city);
  const costs = position.offers.map((building) =>
    open.flatMap((square) =>
      builds
        .filter((rated) => isSameBuild(rated, { building, square }))
        .map(({ expected }) => rounded(top.expected - expected)),
    ),
  );
  const step: JudgedTurn['step'] = {
    index: state.built.length,
    turn: state.built.length + 1,
    seat: 0,
    played: nameOfBuild(state.city, played),
    grade,
    cost,
    value: played.expected,
    caption: fault?.caption ?? `Well chosen: it ${planOf(facts)}.`,
    answers: [best, ...equals].map((answer) => formatBuild(state, answer)),
    best: { move: nameOfBuild(state.city, best), reason: `It ${planOf(factsOf(position, best))}.` },
    detail: { tiles, offers: position.offers, open, costs, played, best, luck },
  };
  return { step, lesson: grade === 'good' ? undefined : fault?.lesson };
}

/** The lesson whose faults cost most in all. */
function lessonOf(turns: readonly JudgedTurn[]): string {
  const lessons = new Set(turns.flatMap(({ lesson }) => lesson ?? []));
  const worst = [...lessons]
    .map((lesson) => turns.filter((turn) => turn.lesson === lesson))
    .sort((one, other) => costOf(other) - costOf(one))
    .at(0);
  if (!worst) return 'Nothing to fix: no move cost more than half a point.';
  const when =
    worst.length > MOST_TURNS_NAMED
      ? `over ${worst.length} turns`
      : `on turn${worst.length > 1 ? 's' : ''} ${listed(worst.map(({ step }) => String(step.turn)))}`;
  return `${worst[0].lesson} This cost you about ${costOf(worst).toFixed(1)} points, ${when}.`;
}

/** A move counts in full when it costs nothing, and not at all when it is a blunder. */
function accuracyOf(turns: readonly JudgedTurn[]): number {
  const marks = turns.map(({ step }) => Math.max(0, 1 - step.cost / MOST_COST.mistake));
  return Math.round((100 * marks.reduce((sum, mark) => sum + mark, 0)) / Math.max(1, turns.length));
}

/** Yields its progress through the player's game and then the advisor's own, and at last the whole review. */
export function* reviewGame(advisor: Advisor, game: FinishedGame<CityTypes>): Iterable<CityReview> {
  const blank = { steps: [], accuracy: [], chartLabel: 'Expected final score', lessons: [], overview: null };
  const work = game.moves.length + turnsOf(game.options);
  function* report(done: number): Iterable<CityReview> {
    if (done < work && done % Math.ceil(work / MOST_REPORTS) === 0) yield { ...blank, progress: done / work };
  }

  const opening = unwrap(start(game.options, game.setup));
  const table = new TileTable();
  const turns: JudgedTurn[] = [];
  let state = opening;
  for (const text of game.moves) {
    const move = unwrap(parseBuild(state, text));
    const next = unwrap(build(state, move));
    turns.push(judgeTurn(advisor, state, move, table, turns.at(-1)));
    state = next;
    yield* report(turns.length);
  }
  let own = opening;
  for (own of advisorTurns(advisor, opening)) yield* report(turns.length + own.built.length);

  const gap = totalScore(state.city) - totalScore(own.city);
  const choices = 0 - costOf(turns);
  const overview: CityOverview = {
    player: finalCity(state.city),
    advisor: finalCity(own.city),
    greedy: greedyScore(opening),
    gap,
    choices,
    luck: rounded(gap - choices),
    isRough: !isClassic(game.options),
    tiles: table.tiles,
  };
  const steps = turns.map(({ step }) => step);
  yield { ...blank, progress: 1, steps, accuracy: [accuracyOf(turns)], lessons: [lessonOf(turns)], overview };
}
