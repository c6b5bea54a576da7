// The panel beside a finished city: its score against par, its stars, how it counts, and what to do next.
import type { VNode } from 'preact';
import type { CityTypes } from '../../../engine/simp-city/game';
import type { CityRecordsSummary, Intent, GameScreen, Rating } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { Field } from '../../controls/field';
import { useOpenReview } from '../../review/route';
import { sender } from '../../shell/host';
import { usePane } from '../../shell/layout';
import { useRemembered } from '../../shell/use-remembered';
import { TwistNote } from '../board/twist-note';
import { Streak } from '../daily/week';
import { ScoreByBuilding } from '../play/ledgers';
import { PlayerName } from '../team/player-name';
import { ShareButton } from '../team/share-button';
import { ComingUp } from './coming-up';
import { Stars } from './stars';
import './ending.css';

/** The name field opens only when asked for, so that the ending's keys are never typed into it. */
type Naming = ReturnType<typeof useNaming>;

/** Whether the name field of a game's ending is open. */
export const useNaming = (game: string): [boolean, (isOpen: boolean) => void] =>
  useRemembered('naming', game, false);

interface EndingProps {
  readonly screen: GameScreen<CityTypes>;
  readonly records: CityRecordsSummary;
  readonly naming: Naming;
}

/** By stars. */
const HEADLINES = ['Room to grow', 'A good start', 'A fine city', 'A great city!'];

function headlineOf(score: number, rating: Rating | null): string {
  if (!rating) return 'Working out par…';
  if (rating.hasCrown) return 'You beat par!';
  return score === rating.par ? 'You matched par!' : HEADLINES[rating.stars];
}

/** The end screen's panel. It has the same size before and after par arrives. */
export function Ending({ screen, records, naming: [isNaming, setNaming] }: EndingProps): VNode {
  const { score, twist } = screen.view;
  const { rating, place } = records;
  const hasRoomForTwist = !(usePane('cramped') && records.asksAboutReminder);
  const close = (): void => setNaming(false);
  return (
    <>
      <section class="city-ending">
        <div class="reward" role="status">
          <h2>{headlineOf(score, rating)}</h2>
          <p class="reward-score">
            <span class="visually-hidden">Score </span>
            {score}
          </p>
          <Stars count={rating?.stars ?? null} hasCrown={rating?.hasCrown} />
        </div>
        <Facts screen={screen} records={records} />
        {records.rivals && <Rivals screen={screen} rivals={records.rivals} />}
        {isNaming && place !== null ? (
          <Field
            label="Your name"
            action="Save"
            initialText={records.name ?? records.lastName}
            keepsLayout
            intentFor={(text) => ({ type: 'name', text })}
            onAccepted={close}
            onCancel={close}
          />
        ) : (
          <NextSteps screen={screen} records={records} />
        )}
      </section>
      <ScoreByBuilding view={screen.view} />
      {twist && hasRoomForTwist && <TwistNote twist={twist} isBrief />}
      <ComingUp records={records} />
    </>
  );
}

function Facts({ records }: Omit<EndingProps, 'naming'>): VNode {
  const { rating, nextGoal, daily, place, isAchievement } = records;
  return (
    <p class="ending-facts">
      <span title="What the advisor scores on this deal, without seeing ahead">Par {rating?.par ?? '…'}</span>{' '}
      {rating && rating.stars < 3 && <span>Next star at {nextGoal}</span>}{' '}
      {daily && daily.streak > 0 && <Streak days={daily.streak} />}{' '}
      {isAchievement && <strong>{place === 1 ? 'New high score' : `High score: place ${place}`}</strong>}
    </p>
  );
}

function Rivals({
  screen,
  rivals,
}: {
  screen: GameScreen<CityTypes>;
  rivals: NonNullable<CityRecordsSummary['rivals']>;
}): VNode {
  const { count, ahead, best } = rivals;
  const lead = screen.view.score - best.score;
  const name = best.name === null ? 'your rival' : <PlayerName name={best.name} />;
  return (
    <p class="ending-facts">
      <strong>
        {count > 1 ? (
          `Place ${ahead + 1} of ${count + 1}`
        ) : lead === 0 ? (
          <>Level with {name}</>
        ) : (
          <>
            {Math.abs(lead)} {lead > 0 ? 'ahead of' : 'behind'} {name}
          </>
        )}
      </strong>{' '}
      <Button
        hotkey="S"
        look="quiet"
        onPress={sender({
          type: 'go',
          to: { name: 'standings', code: screen.view.ending?.code ?? '', own: screen.id },
        })}
      >
        Standings
      </Button>
    </p>
  );
}

/** The map of a daily or a random island is not one to play twice. */
function NewGameButton({ screen, records, look }: Omit<EndingProps, 'naming'> & { look?: 'quiet' }): VNode {
  const intent: Intent = records.isAgainstPar
    ? { type: 'island', twist: screen.view.twist?.id }
    : { type: 'rematch' };
  return (
    <Button hotkey="1" look={look} onPress={sender(intent)}>
      New game
    </Button>
  );
}

function NextSteps({ screen, records }: Omit<EndingProps, 'naming'>): VNode {
  return (
    <div class="next-steps" data-list>
      <ShareButton records={records} />
      <Button hotkey="R" onPress={useOpenReview()}>
        Review <span class="visually-hidden">game</span>
      </Button>
      {!records.daily && <NewGameButton screen={screen} records={records} />}
    </div>
  );
}

/** The rest of the ending, which is folded behind More. */
export function EndingExtras({ screen, records, naming: [, setNaming] }: EndingProps): VNode {
  return (
    <div class="toolbar" role="group" aria-label="After the game">
      {records.daily && <NewGameButton screen={screen} records={records} look="quiet" />}
      <Button hotkey="2" look="quiet" onPress={sender({ type: 'retry', moves: 0 })}>
        Replay this deal
      </Button>
      <Button
        hotkey="3"
        look="quiet"
        onPress={sender({ type: 'go', to: { name: 'scores', ruleSet: records.ruleSet } })}
      >
        High scores
      </Button>
      {records.place !== null && (
        <Button hotkey="N" look="quiet" onPress={() => setNaming(true)}>
          {records.name === null ? (
            'Add your name'
          ) : (
            <span>
              Entered as <bdi class="player-name">{records.name}</bdi>
            </span>
          )}
        </Button>
      )}
      {screen.practice && <p class="soft ending-note">Practice: not ranked, because {screen.practice}.</p>}
      <p class="soft ending-note">
        Code <code class="game-code">{screen.view.ending?.code}</code>
      </p>
    </div>
  );
}
