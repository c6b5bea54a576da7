// Simp City's part in the review screen.
import { formatSquare } from '../../../engine/grid';
import type { CityOverview, TurnDetail } from '../../../engine/simp-city/coach/advice';
import type { BuildingCode } from '../../../engine/simp-city/city';
import type { Build } from '../../../engine/simp-city/rules';
import type { CityView } from '../../../engine/simp-city/view/view';
import { puzzleAnnotations, stepAnnotations } from '../../review/annotations';
import type { Attempt, ReviewUi } from '../../review/review-ui';
import { hasBetter } from '../../review/steps';
import { CityPicture } from '../board/city-picture';
import { ReviewBoard } from './review-board';
import { FinalCities, signedTenths } from './review-overview';
import { pictureBefore } from './review-picture';
import { TileArt } from '../art/tile-art';
import './review.css';

/** A draw worth less than this either way is not remarked on. */
const NOTABLE_LUCK = 0.5;

const nameIn =
  (view: CityView) =>
  (building: string): string =>
    view.breakdown.find(({ code }) => code === building)?.name ?? building;

const buildOf = ({ move, square }: Attempt): Build => ({
  building: move.slice(0, 3) as BuildingCode,
  square,
});

export const cityReview: ReviewUi<CityView, TurnDetail, CityOverview> = {
  stepName: 'Turn',
  class: 'city-review',
  canRetry: true,
  squarePrompt: 'Build where?',
  size: ({ picture }) => picture,
  playerName: () => 'You',
  FinalBoard: ({ view }) => <CityPicture picture={view.picture} hasPoints hasCoordinates />,
  OverviewBoard: FinalCities,
  overviewNote: 'The advisor had the same deal, and did not see ahead.',
  summary({ overview: { player, advisor, choices, luck, isRough } }) {
    const fortune =
      luck === 0 ? 'luck was even' : `luck ${luck < 0 ? 'cost' : 'gave you'} ${Math.abs(luck).toFixed(1)}`;
    const scores = `You scored ${player.score}. On the same deal, without seeing ahead, the advisor scores ${advisor.score}.`;
    const split = `${isRough ? 'By a rough estimate, your' : 'Your'} choices cost ${Math.abs(choices).toFixed(1)}, and ${fortune}`;
    return `${scores} ${split}${luck === 0 ? '' : ', as the same draws suit one city better than another'}.`;
  },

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
  note({ view, step: { cost, detail } }) {
    const draw =
      Math.abs(detail.luck) < NOTABLE_LUCK
        ? ''
        : `: ${detail.luck < 0 ? 'an unlucky' : 'a lucky'} draw, ${signedTenths(detail.luck)}`;
    return `Offered ${detail.offers.map(nameIn(view)).join(' or ')}${draw}.${cost > 0 ? ` Your move cost about ${cost.toFixed(1)}.` : ''}`;
  },

  PuzzleBoard({ cursor, choice, tried, onTry, ...props }) {
    const { offers, open } = props.step.detail;
    const ghost = open
      .filter((square) => square === cursor.active)
      .map((square) => ({ building: offers[choice], square }));
    return (
      <ReviewBoard
        picture={pictureBefore(props.step.detail, props.overview)}
        suggested={[...(tried ? [buildOf(tried)] : []), ...ghost]}
        marks={puzzleAnnotations(tried)}
        open={open}
        cursor={cursor}
        nameOf={nameIn(props.view)}
        onTry={onTry}
      />
    );
  },
  choices: ({ view, step }) =>
    step.detail.offers.map((code) => ({
      name: nameIn(view)(code),
      picture: <TileArt class="thumbnail" code={code} />,
    })),
  attempt({ view, step: { detail } }, square, choice) {
    const [building, place] = [detail.offers[choice], formatSquare(view.picture, square)];
    const cost = detail.costs[choice][detail.open.indexOf(square)] as number | undefined;
    if (cost === undefined)
      return `Nothing could be built at ${place}. Choose an empty square next to a building.`;
    const name = `${nameIn(view)(building)} at ${place}`;
    return {
      move: `${building} ${place}`,
      square,
      name,
      cost,
      result: `It costs about ${cost.toFixed(1)} points.`,
    };
  },
  playedSquare: ({ step }) => step.detail.played.square,
  task: () => 'Choose a building, then a square.',
};
