// Simp City's entry in the webview's list of games.
import type { CityTypes } from '../../engine/simp-city/game';
import { t } from '../../engine/words';
import type { GameUi } from '../game-ui';
import { UNDO_KEYS } from '../game-screen/toolbar';
import { Calendar } from './daily/calendar';
import { BestCityPage } from './face-up/best-city-page';
import { LessonsPage } from './lessons/lessons-page';
import { CityRules } from './rules-page';
import { CodePage } from './setup/code-page';
import { HighScores } from './records/high-scores';
import { StatisticsPage } from './records/statistics';
import { MenuCard, MenuEntries, MenuFooter } from './menu';
import { cityReview } from './review/review';
import { StandingsPage } from './team/standings';
import { TeamPage } from './team/team-page';
import { CitySetup } from './setup/setup';
import { CityGameScreen } from './play/game-screen';
import { TileArt } from './art/tile-art';

export const simpCityUi: GameUi<CityTypes> = {
  id: 'simp-city',
  title: 'Simp City',
  keys: [
    ['1 2', t`Choose an offer, then type a square and Enter`],
    ['3', t`See remaining buildings`],
    ['4', t`See current score`],
    ['5', t`Save game`],
    ...UNDO_KEYS,
  ],
  endingKeys: [
    ['1', t`New game`],
    ['2', t`Replay this deal`],
    ['3', t`High scores`],
    ['R', t`Review the game`],
    ['U', t`Play it face up`],
    ['C', t`Share: copy the result`],
    ['S', t`Standings, if you have rivals`],
    ['N', t`Name a high score`],
  ],
  review: cityReview,
  Emblem: () => <TileArt class="emblem" code="HSE" />,
  Setup: CitySetup,
  GameScreen: CityGameScreen,
  Rules: CityRules,
  pageFor(screen) {
    if (screen.name === 'scores') return <HighScores screen={screen} />;
    if (screen.name === 'statistics') return <StatisticsPage screen={screen} />;
    if (screen.name === 'calendar') return <Calendar screen={screen} />;
    if (screen.name === 'lessons') return <LessonsPage screen={screen} />;
    if (screen.name === 'best-city') return <BestCityPage screen={screen} />;
    if (screen.name === 'standings') return <StandingsPage screen={screen} />;
    if (screen.name === 'team') return <TeamPage screen={screen} />;
    return screen.name === 'code' ? <CodePage /> : undefined;
  },
  MenuCard,
  MenuEntries,
  MenuFooter,
};
