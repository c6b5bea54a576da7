// The panel beside a finished city: its place, its score on a scale, its code, and what to do next.
import type { VNode } from 'preact';
import type { CityTypes } from '../../engine/simp-city/game';
import type { Ending as EndingView } from '../../engine/simp-city/view';
import type { CityStanding, TableScreen } from '../../extension/protocol';
import { Button } from '../controls/button';
import { Field } from '../controls/field';
import { Icon } from '../controls/icon';
import { sender } from '../shell/host';
import { useRemembered } from '../shell/use-remembered';
import { Streak } from './statistics';

interface EndingProps {
  readonly screen: TableScreen<CityTypes>;
  readonly ending: EndingView;
  readonly standing: CityStanding;
  onReview(): void;
}

/** The end screen's panel. */
export function Ending({ screen, ending, standing, onReview }: EndingProps): VNode {
  const { view, practice } = screen;
  return (
    <section class="card is-highlighted verdict">
      {standing.place ? (
        <Place game={screen.id} standing={standing} />
      ) : (
        <p>
          {practice
            ? `Practice: not ranked, because ${practice}.`
            : `Not in the top ten this time. The best here is ${standing.statistics.best}.`}
        </p>
      )}
      {standing.daily && <Streak daily={standing.daily} />}
      {ending.scale.length > 0 && <Scale score={view.score} marks={ending.scale} />}
      <p class="soft">
        Code <code class="game-code">{ending.code}</code>
      </p>
      <div class="next-steps" data-list>
        <Button hotkey="1" look="primary" onPress={sender({ type: 'rematch' })}>
          New game
        </Button>
        <Button hotkey="R" onPress={onReview}>
          Review game
        </Button>
        <Button hotkey="2" onPress={sender({ type: 'retry', moves: 0 })}>
          Replay this deal
        </Button>
        <Button
          hotkey="3"
          onPress={sender({ type: 'go', to: { name: 'scores', ruleSet: standing.ruleSet } })}
        >
          High scores
        </Button>
        <Button hotkey="C" onPress={sender({ type: 'copy', text: ending.shareText })}>
          Copy result
        </Button>
      </div>
    </section>
  );
}

/** The name field opens only when asked for, so that the ending's keys are never typed into it. */
function Place({
  game,
  standing: { place, name, lastName },
}: {
  game: string;
  standing: CityStanding;
}): VNode {
  const [isNaming, setNaming] = useRemembered('naming', game, false);
  const close = (): void => setNaming(false);
  return (
    <>
      <h2 class="place">
        <Icon name="star" /> High score: place {place}
      </h2>
      {isNaming ? (
        <Field
          label="Your name"
          action="Save"
          initialText={name ?? lastName}
          keepsLayout
          intentFor={(text) => ({ type: 'name', text })}
          onAccepted={close}
          onCancel={close}
        />
      ) : (
        <Button hotkey="N" look="quiet" onPress={() => setNaming(true)}>
          {name === null ? (
            'Add your name'
          ) : (
            <span>
              Entered as <bdi class="player-name">{name}</bdi>
            </span>
          )}
        </Button>
      )}
    </>
  );
}

function Scale({ score, marks }: { score: number; marks: EndingView['scale'] }): VNode {
  const [low, high] = [Math.min(score, marks[0].score) - 6, marks[marks.length - 1].score];
  const at = (value: number): Record<string, string> => ({
    '--at': `${(100 * (value - low)) / (high - low)}%`,
  });
  const label = `Your ${score}, against ${marks.map((mark) => `${mark.label} ${mark.score}`).join(', ')}`;
  return (
    <div class="scale" role="img" aria-label={label} style={at(score)}>
      <strong class="scale-you">You {score}</strong>
      {marks.map((mark) => (
        <span key={mark.label} class="scale-mark" title={mark.meaning} style={at(mark.score)}>
          {mark.score}
          <br />
          {mark.label}
        </span>
      ))}
    </div>
  );
}
