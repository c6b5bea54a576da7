// Simp City's entry in the webview's list of games, with its rules page.
import type { VNode } from 'preact';
import type { CityTypes } from '../../engine/simp-city/game';
import type { CityGuide } from '../../engine/simp-city/view/guide';
import { t } from '../../engine/words';
import type { GameUi } from '../game-ui';
import { UNDO_KEYS } from '../game-screen/toolbar';
import { BuildingCard } from './setup/building-card';
import { Calendar } from './daily/calendar';
import { CityPicture } from './board/city-picture';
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

function Rules({ guide }: { guide: CityGuide }): VNode {
  return (
    <>
      <p>{t`You are the mayor, and want the city that scores most.`}</p>
      <ol class="steps">
        <li>{t`Each turn, two buildings are drawn from the pool. Build one; the other is thrown away.`}</li>
        <li>
          {t`The first goes anywhere. Each later one goes on an empty square next to a building. “Next to” means sharing a side.`}
        </li>
        <li>
          {t`The game ends when the city is full. The classic city has 16 squares, and its pool has 8 each of five buildings.`}
        </li>
      </ol>
      <h2>{t`The daily`}</h2>
      <p>
        {t`Each day has a new island, with the same map, twist and draws for everyone. Your first attempt is the one that counts, and you can share it. The Daily City is the same idea on the classic board.`}
      </p>
      <p>
        {t`Your streak counts the days on which you finish either. It ends only if you miss four days in a row.`}
      </p>
      <h2>{t`How buildings score`}</h2>
      <p>{t`Each game uses five of these seven. The classic game has the first five.`}</p>
      <ul class="example-cards">
        {guide.buildings.map((card) => (
          <BuildingCard key={card.code} card={card}>
            <h3>
              {card.name} ({card.code})
            </h3>
          </BuildingCard>
        ))}
      </ul>
      <h2>{t`Islands`}</h2>
      <div class="card example-card">
        <CityPicture picture={guide.islandExample} hasPoints />
        <ul class="steps is-unordered">
          <li>{t`Water and rock cannot be built on, and they break a road or a park.`}</li>
          <li>
            {t`A landmark stands from the start, and scores like any building. Your first goes next to one.`}
          </li>
          <li>{t`A beach also scores 3 next to water.`}</li>
          <li>
            {t`A corner is land with water or the edge to one side, and also above or below. Rock makes none.`}
          </li>
        </ul>
      </div>
      <h2>{t`Twists`}</h2>
      <p>
        {t`A twist changes how one type scores for a whole game. All else stays, so a factory still spoils a house. Every Daily Island has one, and a custom game may.`}
      </p>
      <ul class="example-cards">
        {guide.twists.map((card) => (
          <BuildingCard key={card.id} card={card}>
            <h3>{card.name}</h3>
          </BuildingCard>
        ))}
      </ul>
      <h2>{t`Par and stars`}</h2>
      <p>
        {t`Par is what the advisor scores on your deal, without seeing ahead. You earn stars at 75%, 88% and 97% of par, and a crown for beating it.`}
      </p>
      <h2>{t`Strategy`}</h2>
      <ul class="steps is-unordered">
        <li>
          {t`The figure on a square is what it adds now. Always taking the highest scores about 49; planning scores 58.`}
        </li>
        <li>{t`Keep a row free for highways. Four in a row score 16.`}</li>
        <li>{t`Four factories score 16 too. Keep them together, away from houses.`}</li>
        <li>{t`Save the edge columns for beaches, and put houses between them.`}</li>
        <li>{t`Look at what remains (3) before you count on a building.`}</li>
      </ul>
      <h2>{t`Ranked and practice games`}</h2>
      <p>
        {t`A game is ranked only if you never saw ahead or had help. Undo, a hint, a replayed deal, a code other than today’s, a second attempt at a daily, a past day, and loading a save from behind the furthest turn that you saw each make it practice.`}
      </p>
    </>
  );
}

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
    ['C', t`Share: copy the result`],
    ['S', t`Standings, if you have rivals`],
    ['N', t`Name a high score`],
  ],
  review: cityReview,
  Emblem: () => <TileArt class="emblem" code="HSE" />,
  Setup: CitySetup,
  GameScreen: CityGameScreen,
  Rules,
  pageFor(screen) {
    if (screen.name === 'scores') return <HighScores screen={screen} />;
    if (screen.name === 'statistics') return <StatisticsPage screen={screen} />;
    if (screen.name === 'calendar') return <Calendar screen={screen} />;
    if (screen.name === 'standings') return <StandingsPage screen={screen} />;
    if (screen.name === 'team') return <TeamPage screen={screen} />;
    return screen.name === 'code' ? <CodePage /> : undefined;
  },
  MenuCard,
  MenuEntries,
  MenuFooter,
};
