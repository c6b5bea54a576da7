// Simp City's part in the review screen.
import type { VNode } from 'preact';
import { formatSquare } from '../../../engine/grid';
import type { CityOverview, TurnDetail } from '../../../engine/simp-city/coach/advice';
import type { BuildingCode } from '../../../engine/simp-city/city';
import { formatBuildOn } from '../../../engine/simp-city/move-text';
import type { Build } from '../../../engine/simp-city/rules';
import type { CityView } from '../../../engine/simp-city/view/view';
import { listed, t } from '../../../engine/words';
import { Button } from '../../controls/button';
import { puzzleAnnotations, stepAnnotations } from '../../review/annotations';
import { Chart } from '../../review/chart';
import type { Attempt, ReviewUi, StepProps } from '../../review/review-ui';
import { GRADE_NAMES, hasBetter } from '../../review/steps';
import { sender } from '../../shell/host';
import { CityBoard } from '../board/city-board';
import { Pool } from '../play/ledgers';
import { PossibleChart } from './possible-chart';
import { ReviewBoard } from './review-board';
import { pictureFrom } from './review-picture';
import { TwoCities } from './two-cities';
import { TileArt } from '../art/tile-art';
import './review.css';

type TurnProps = StepProps<CityView, TurnDetail, CityOverview>;

const nameIn = (view: CityView, building: string): string =>
  view.breakdown.find(({ code }) => code === building)?.name ?? building;

const buildOf = ({ move, square }: Attempt): Build => ({
  building: move.slice(0, 3) as BuildingCode,
  square,
});

/** The game as it looked on a puzzle's turn. */
function viewInPuzzle({ view, overview, step }: TurnProps): CityView {
  return { ...view, ...step.detail.puzzle?.view, picture: pictureFrom(step.detail.tiles, overview) };
}

/** The city just after the move, with any better one and its reason. */
function TurnBoard({ view, overview, steps, step, found }: TurnProps & { found: Attempt | null }): VNode {
  const { played, best, squares } = step.detail;
  const next = steps.at(step.index + 1);
  const suggested = [...(hasBetter(step) ? [best] : []), ...(found ? [buildOf(found)] : [])];
  return (
    <ReviewBoard
      picture={next ? pictureFrom(next.detail.tiles, overview) : overview.picture}
      suggested={suggested.map((build) => ({ ...build, name: nameIn(view, build.building) }))}
      marks={stepAnnotations(step, played.square, best.square, found)}
      shaded={squares}
    />
  );
}

export const cityReview: ReviewUi<CityView, TurnDetail, CityOverview> = {
  stepName: (number) => t`Turn ${number}`,
  class: 'city-review',
  canRetry: true,
  isBrief: true,
  squarePrompt: t`Build where?`,
  size: ({ picture }) => picture,
  playerName: () => t`You`,
  FinalBoard({ view, worst }) {
    const mark = worst && { kind: worst.grade, words: t`played: ${GRADE_NAMES[worst.grade]}` };
    return (
      <ReviewBoard picture={view.picture} marks={new Map(mark && [[worst.detail.played.square, mark]])} />
    );
  },
  summary: ({ overview }) => overview.summary,
  pointsLost: ({ detail }) => detail.fall?.points ?? 0,
  Chart: ({ view, overview: { possible }, ...chart }) =>
    possible ? <PossibleChart {...chart} possible={possible} score={view.score} /> : <Chart {...chart} />,
  SummaryButtons: () => (
    <Button hotkey="U" onPress={sender({ type: 'faceUp' })}>
      {t`Play it face up`}
    </Button>
  ),

  StepBoard({ step, overview, ...props }) {
    const { fall } = step.detail;
    return fall ? (
      <TwoCities step={step} cities={fall.cities} overview={overview} />
    ) : (
      <TurnBoard {...props} step={step} overview={overview} />
    );
  },
  AnswerBoard: TurnBoard,
  note({ view, step: { detail } }) {
    const names = detail.offers.map((code) => nameIn(view, code));
    return detail.fall
      ? t`The best city after each move. Small buildings come later. Frames mark differences.`
      : t`Offered ${listed(names, 'disjunction')}.`;
  },

  PuzzleBoard({ cursor, choice, tried, onTry, ...props }) {
    const view = viewInPuzzle(props);
    return (
      <CityBoard
        view={view}
        cursor={cursor}
        offer={view.offers[choice]}
        advice={null}
        marks={puzzleAnnotations(tried)}
        onPlay={onTry}
      />
    );
  },
  PuzzleFacts: (props) => <Pool view={viewInPuzzle(props)} />,
  choices: (props) =>
    viewInPuzzle(props).offers.map(({ code, name, rule }) => ({
      name,
      title: rule,
      picture: <TileArt class="thumbnail" code={code} city={props.view.picture} />,
    })),
  attempt(props, square, choice) {
    const { code, name, previews } = viewInPuzzle(props).offers[choice];
    const place = formatSquare(props.view.picture, square);
    const cost =
      props.step.detail.puzzle?.costs[choice][previews.findIndex((open) => open.square === square)];
    if (cost === undefined)
      return t`Nothing could be built at ${place}. Choose an empty square next to a building.`;
    return { move: formatBuildOn(code, place), square, name: t`${name} at ${place}`, cost, result: '' };
  },
  playedSquare: ({ step }) => step.detail.played.square,
  task: () => t`Choose a building, then a square.`,
};
