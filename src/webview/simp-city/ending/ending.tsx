// The panel beside a finished city: its score against par, its stars, how it counts, and what to do next.
import type { VNode } from 'preact';
import type { CityTypes } from '../../../engine/simp-city/game';
import { t } from '../../../engine/words';
import { rich } from '../../controls/rich';
import type { CityRecordsSummary, Intent, GameScreen, Rating } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { Field } from '../../controls/field';
import { ReviewButton } from '../../review/route';
import { sender } from '../../shell/host';
import { useRemembered } from '../../shell/use-remembered';
import { Streak } from '../daily/week';
import { ScoreByBuilding } from '../play/ledgers';
import { RivalsLine } from '../team/lines';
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
const HEADLINES = [t`Room to grow`, t`A good start`, t`A fine city`, t`A great city!`];

function headlineOf({ view: { score }, review }: GameScreen<CityTypes>, rating: Rating | null): string {
  if (!rating) return t`Working out par…`;
  if (rating.stars < 3 && review?.overview?.verdict === 'unlucky') return t`Sound play, unkind draws`;
  if (rating.hasCrown) return t`You beat par!`;
  return score === rating.par ? t`You matched par!` : HEADLINES[rating.stars];
}

/** The end screen's panel. It has the same size before and after par arrives. */
export function Ending({ screen, records, naming: [isNaming, setNaming] }: EndingProps): VNode {
  const { score } = screen.view;
  const { rating, place } = records;
  const close = (): void => setNaming(false);
  return (
    <>
      <section class="city-ending">
        <div class="reward" role="status">
          <h2>{headlineOf(screen, rating)}</h2>
          <p class="reward-score">
            <span class="visually-hidden">{t`Score`} </span>
            {score}
          </p>
          <Stars count={rating?.stars ?? null} hasCrown={rating?.hasCrown} />
        </div>
        <Facts screen={screen} records={records} />
        {records.best && (
          <p class="ending-facts" title={t`The best city found for a player who knows every offer to come`}>
            <strong>{t`These draws allowed ${records.best.total ?? '…'}`}</strong>
          </p>
        )}
        {records.rivals && <RivalsLine rivals={records.rivals} game={screen.id} score={score} />}
        {isNaming && place !== null ? (
          <Field
            label={t`Your name`}
            action={t`Save`}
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
      <ComingUp records={records} />
    </>
  );
}

function Facts({ records }: Omit<EndingProps, 'naming'>): VNode {
  const { rating, nextGoal, daily, place, isAchievement } = records;
  return (
    <p class="ending-facts">
      <span
        title={t`What the advisor scores on this deal, without seeing ahead`}
      >{t`Par ${rating?.par ?? '…'}`}</span>{' '}
      {rating && rating.stars < 3 && <span class="next-star">{t`Next star at ${nextGoal ?? '…'}`}</span>}{' '}
      {daily && daily.streak > 0 && <Streak days={daily.streak} />}{' '}
      {isAchievement && (
        <strong>{place === 1 ? t`New high score` : t`High score: place ${place ?? ''}`}</strong>
      )}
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
      {t`New game`}
    </Button>
  );
}

function NextSteps({ screen, records }: Omit<EndingProps, 'naming'>): VNode {
  return (
    <div class="next-steps" data-list>
      <ShareButton records={records} />
      <ReviewButton />
      <Button
        hotkey="U"
        title={t`Play these draws again, with every offer in view`}
        onPress={sender({ type: 'faceUp' })}
      >
        {t`Play it face up`}
      </Button>
      {!records.daily && <NewGameButton screen={screen} records={records} />}
    </div>
  );
}

/** The rest of the ending, which is folded behind More. */
export function EndingExtras({ screen, records, naming: [, setNaming] }: EndingProps): VNode {
  return (
    <div class="toolbar" role="group" aria-label={t`After the game`}>
      {records.daily && <NewGameButton screen={screen} records={records} look="quiet" />}
      <Button hotkey="2" look="quiet" onPress={sender({ type: 'retry', moves: 0 })}>
        {t`Replay this deal`}
      </Button>
      <Button
        hotkey="3"
        look="quiet"
        onPress={sender({ type: 'go', to: { name: 'scores', ruleSet: records.ruleSet } })}
      >
        {t`High scores`}
      </Button>
      {records.place !== null && (
        <Button hotkey="N" look="quiet" onPress={() => setNaming(true)}>
          {records.name === null ? (
            t`Add your name`
          ) : (
            <span>{rich`Entered as ${(<bdi class="player-name">{records.name}</bdi>)}`}</span>
          )}
        </Button>
      )}
      {screen.practice && <p class="soft ending-note">{screen.practice}</p>}
      {records.code && (
        <p class="soft ending-note">{rich`Code ${(<code class="game-code">{records.code}</code>)}`}</p>
      )}
    </div>
  );
}
