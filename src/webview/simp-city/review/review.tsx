// Simp City's part in the review screen.
import { formatSquare } from '../../../engine/grid';
import type { CityOverview, TurnDetail } from '../../../engine/simp-city/coach/advice';
import type { BuildingCode } from '../../../engine/simp-city/city';
import { formatBuildOn } from '../../../engine/simp-city/move-text';
import type { Build } from '../../../engine/simp-city/rules';
import type { CityView } from '../../../engine/simp-city/view/view';
import { decimal, listed, sentences, t } from '../../../engine/words';
import { puzzleAnnotations, stepAnnotations } from '../../review/annotations';
import type { Attempt, ReviewUi, StepProps } from '../../review/review-ui';
import { hasBetter } from '../../review/steps';
import { CityBoard } from '../board/city-board';
import { Pool } from '../play/ledgers';
import { CityPicture } from '../board/city-picture';
import { ReviewBoard } from './review-board';
import { FinalCities } from './review-overview';
import { pictureBefore } from './review-picture';
import { TileArt } from '../art/tile-art';
import './review.css';

const nameIn =
  (view: CityView) =>
  (building: string): string =>
    view.breakdown.find(({ code }) => code === building)?.name ?? building;

const buildOf = ({ move, square }: Attempt): Build => ({
  building: move.slice(0, 3) as BuildingCode,
  square,
});

/** The game as it looked on a puzzle's turn. */
function viewInPuzzle({ view, overview, step }: StepProps<CityView, TurnDetail, CityOverview>): CityView {
  return { ...view, ...step.detail.puzzle?.view, picture: pictureBefore(step.detail, overview) };
}

export const cityReview: ReviewUi<CityView, TurnDetail, CityOverview> = {
  stepName: (number) => t`Turn ${number}`,
  class: 'city-review',
  canRetry: true,
  squarePrompt: t`Build where?`,
  size: ({ picture }) => picture,
  playerName: () => t`You`,
  FinalBoard: ({ view }) => <CityPicture picture={view.picture} hasPoints hasCoordinates />,
  OverviewBoard: FinalCities,
  overviewNote: t`The advisor had the same deal, and did not see ahead.`,
  opening: ({ overview }) => overview.praise,
  summary: ({ overview: { player, advisor } }) =>
    t`You scored ${player.score}. On the same deal, without seeing ahead, the advisor scores ${advisor.score}.`,

  StepBoard({ view, overview, steps, step, found }) {
    const { played, best } = step.detail;
    const next = steps.at(step.index + 1);
    return (
      <ReviewBoard
        picture={next ? pictureBefore(next.detail, overview) : overview.player.picture}
        suggested={[...(hasBetter(step) ? [best] : []), ...(found ? [buildOf(found)] : [])]}
        marks={stepAnnotations(step, played.square, best.square, found)}
        nameOf={nameIn(view)}
      />
    );
  },
  note({ view, step }) {
    const offered = listed(step.detail.offers.map(nameIn(view)), 'disjunction');
    return sentences(
      t`Offered ${offered}.`,
      hasBetter(step) && t`Your move cost about ${decimal(step.cost)}.`,
    );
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
    return {
      move: formatBuildOn(code, place),
      square,
      name: t`${name} at ${place}`,
      cost,
      result: t`It costs about ${decimal(cost)} points.`,
    };
  },
  playedSquare: ({ step }) => step.detail.played.square,
  task: () => t`Choose a building, then a square.`,
};
