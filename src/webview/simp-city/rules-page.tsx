// Simp City's rules, which start with the buildings of the game that they were opened from.
import type { VNode } from 'preact';
import type { BuildingCard as Card, CityGuide } from '../../engine/simp-city/view/guide';
import type { CityView, TwistCard } from '../../engine/simp-city/view/view';
import { t } from '../../engine/words';
import { CityPicture } from './board/city-picture';
import { TwistTag } from './board/twist-note';
import { LessonLink } from './lessons/lesson-link';
import { BuildingCard } from './setup/building-card';

/** A twist takes the place of its building's own rule, and comes first. */
function BuildingCards({ cards, twist }: { cards: readonly Card[]; twist?: TwistCard | null }): VNode {
  const isTwisted = ({ code }: Card): boolean => code === twist?.code;
  return (
    <ul class="example-cards">
      {[...cards.filter(isTwisted), ...cards.filter((card) => !isTwisted(card))].map((card) => (
        <BuildingCard
          key={card.code}
          card={twist && isTwisted(card) ? twist : card}
          isHighlighted={isTwisted(card)}
        >
          <h3>
            {card.name} ({card.code}) {twist && isTwisted(card) && <TwistTag twist={twist} />}{' '}
            <LessonLink topic={twist && isTwisted(card) ? twist.id : card.code} name={card.name} />
          </h3>
        </BuildingCard>
      ))}
    </ul>
  );
}

/** The whole of the rules. */
export function CityRules({ guide, view }: { guide: CityGuide; view: CityView | null }): VNode {
  const inPlay = guide.buildings.filter(({ code }) => view?.breakdown.some((row) => row.code === code));
  const others = guide.buildings.filter((card) => !inPlay.includes(card));
  return (
    <>
      {view && (
        <>
          <h2>{t`In this game`}</h2>
          <BuildingCards cards={inPlay} twist={view.twist} />
          <h2>{t`How to play`}</h2>
        </>
      )}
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
      <p>{t`A daily is kept when you leave it. It is ranked if you begin it on its day and finish by the end of the next.`}</p>
      <p>
        {t`Your streak counts the days on which you finish either. It ends only if you miss four days in a row.`}
      </p>
      {others.length > 0 && (
        <>
          <h2>{view ? t`Other buildings` : t`How buildings score`}</h2>
          {!view && <p>{t`Each game uses five of these seven. The classic game has the first five.`}</p>}
          <BuildingCards cards={others} />
        </>
      )}
      <h2>{t`Islands`}</h2>
      <div class="card example-card">
        <CityPicture picture={guide.islandExample} hasPoints />
        <ul class="steps is-unordered">
          <li>
            {t`Water cannot be built on. A beach next to it scores 3, and it makes corners as the map’s edge does.`}{' '}
            <LessonLink topic="water" name={t`Water`} />
          </li>
          <li>
            {t`Rock cannot be built on either, and makes no corner. Both break a road or a park.`}{' '}
            <LessonLink topic="rock" name={t`Rock`} />
          </li>
          <li>
            {t`A landmark stands from the start, and scores like any building. Your first goes next to one.`}{' '}
            <LessonLink topic="landmarks" name={t`Landmarks`} />
          </li>
          <li>{t`A corner has water or the edge to one side, and also above or below.`}</li>
        </ul>
      </div>
      <h2>{t`Twists`}</h2>
      <p>
        {t`A twist changes how one type scores for a whole game. All else stays, so a factory still spoils a house. Every Daily Island has one, and a custom game may.`}
      </p>
      <ul class="example-cards">
        {guide.twists.map((card) => (
          <BuildingCard key={card.id} card={card}>
            <h3>
              {card.name} <LessonLink topic={card.id} name={card.name} />
            </h3>
          </BuildingCard>
        ))}
      </ul>
      <h2>{t`Par and stars`}</h2>
      <p>
        {t`Par is what the advisor scores on your deal, without seeing ahead. You earn stars at 75%, 88% and 97% of par, and a crown for beating it.`}
      </p>
      <h2>{t`Ranked and practice games`}</h2>
      <p>
        {t`A game is ranked only if you never saw ahead or had help. Undo, a hint, a replayed deal, a code other than today’s, a second attempt at a daily, a past day, and loading a save from behind the furthest turn that you saw each make it practice.`}
      </p>
    </>
  );
}
