// The panel beside a finished city: its score against par, its stars, how it counts, and what to do next.
import type { VNode } from 'preact';
import type { CityTypes } from '../../../engine/simp-city/game';
import type { CityRecordsSummary, Intent, GameScreen } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { Field } from '../../controls/field';
import { Icon } from '../../controls/icon';
import { useOpenReview } from '../../review/route';
import { copyText } from '../../shell/clipboard';
import { sender, showNotice } from '../../shell/host';
import { useRemembered } from '../../shell/use-remembered';
import { TwistNote } from '../board/twist-note';
import { RivalName } from './rivals';
import { gapInWords, Stars } from './stars';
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

/** Whether the panel asks for a name. It does so only until one has been given. */
const asksForName = ({ place, name, lastName }: CityRecordsSummary): boolean =>
  place !== null && name === null && lastName === '';

/** The end screen's panel. It has the same size before and after par arrives. */
export function Ending({ screen, records, naming: [isNaming, setNaming] }: EndingProps): VNode {
  const { score, twist } = screen.view;
  const { rating, place, daily } = records;
  const close = (): void => setNaming(false);
  return (
    <section class="card is-highlighted verdict city-verdict">
      <div class="against-par" role="status">
        <div>
          <h2>
            {score} <small>against par</small> {rating?.par ?? <span class="soft">…</span>}
          </h2>
          <p class="soft">{rating ? gapInWords(score - rating.par) : 'Working out par…'}</p>
        </div>
        <Stars count={rating?.stars ?? null} scores={records.starScores} />
      </div>
      {twist && <TwistNote twist={twist} isBrief />}
      {records.rivals && <Rivals screen={screen} rivals={records.rivals} />}
      <p class="ending-facts">
        <span>{placeInWords(screen, records)}</span>{' '}
        {daily && daily.streak > 0 && (
          <span class="streak">
            <Icon name="flame" /> {daily.streak}-day streak
          </span>
        )}{' '}
        {asksForName(records) && !isNaming && (
          <Button hotkey="N" look="quiet" onPress={() => setNaming(true)}>
            Add your name
          </Button>
        )}
      </p>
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
  );
}

function placeInWords({ practice }: GameScreen, records: CityRecordsSummary): string {
  if (practice) return `Practice: not ranked, because ${practice}.`;
  if (records.place) return `High score: place ${records.place}`;
  if (!records.isAgainstPar) return `Not in the top ten. The best here is ${records.statistics.best}.`;
  return records.rating ? 'Not in the top ten.' : 'Islands are ranked against par.';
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
  const name = best.name === null ? 'your rival' : <RivalName name={best.name} />;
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

function NextSteps({ screen, records: { share, isAgainstPar } }: Omit<EndingProps, 'naming'>): VNode {
  const isDaily = 'date' in screen.origin;
  // The map of a daily or a random island is not one to play twice.
  const newGame: Intent = isAgainstPar
    ? { type: 'island', twist: screen.view.twist?.id }
    : { type: 'rematch' };
  const copy = (): void =>
    share === null
      ? showNotice('problem', 'Nothing was copied yet, as your moves are still being graded.')
      : copyText(share);
  return (
    <div class="next-steps" data-list>
      <Button
        hotkey="C"
        look={isDaily ? 'primary' : 'secondary'}
        title="Copy the result, with no spoilers"
        onPress={copy}
      >
        {share === null ? 'Grading…' : 'Share'}
      </Button>
      <Button hotkey="R" onPress={useOpenReview()}>
        Review <span class="visually-hidden">game</span>
      </Button>
      <Button hotkey="1" look={isDaily ? 'secondary' : 'primary'} onPress={sender(newGame)}>
        New game
      </Button>
    </div>
  );
}

/** The rest of the ending, which a small pane folds behind More. */
export function EndingExtras({ screen, records, naming: [, setNaming] }: EndingProps): VNode {
  return (
    <div class="toolbar" role="group" aria-label="After the game">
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
      {records.place !== null && !asksForName(records) && (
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
      <p class="soft ending-code">
        Code <code class="game-code">{screen.view.ending?.code}</code>
      </p>
    </div>
  );
}
