// What a screen with a board puts in the message line.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../engine/words';
import type { GameScreen } from '../../extension/protocol';
import { Button } from '../controls/button';
import { Icon } from '../controls/icon';
import type { TypedSquare } from '../input/interpreter';
import { SquareField, type SquareFieldProps } from '../input/square-field';
import { sender } from '../shell/host';
import { InMessageLine } from '../shell/message-line';
import { useSnapshot } from '../shell/snapshot-context';
import { shownMessages, URGENT, type Message } from './message-priority';
import { useActedSince } from './use-acted-since';

const NOTICEABLE_MS = 300;
const ACTIVITY = { move: t`The computer is thinking…`, advice: t`Working it out…`, review: t`Reviewing…` };

interface MessagesProps {
  /** Lets a square be typed. */
  readonly square?: SquareFieldProps | false;
  /** The screen whose computer is to be reported on. */
  readonly computer?: GameScreen | false;
  readonly hint?: ComponentChildren;
  /** Words on the square that is being looked at. */
  readonly caption?: ComponentChildren;
  /** Leaves the account of the last move to screen readers. */
  readonly hidesMove?: boolean;
}

/** Whatever is not on show stays in the page, for a screen reader. */
export function Messages({ square, computer, hint, caption, hidesMove }: MessagesProps): VNode {
  const [typed, setTyped] = useState<TypedSquare>(null);
  const thinking = useThinking(computer || undefined);
  const { notices } = useSnapshot();
  const hasActed = useActedSince(notices.findLast(({ tone }) => URGENT.includes(tone))?.id);
  const tones: Message[] = notices.map(({ tone }) => tone).filter((tone) => !(hidesMove && tone === 'move'));
  const own = { field: square && typed !== null, thinking, hint, caption };
  const present = (Object.keys(own) as (keyof typeof own)[]).filter((name) => own[name]);
  const shown = shownMessages([...present, ...tones], hasActed);
  const classOf = (name: Message): string => (shown.includes(name) ? name : `${name} visually-hidden`);
  return (
    <InMessageLine hidesNotices={!tones.some((tone) => shown.includes(tone))}>
      {square && <SquareField {...square} typed={typed} onType={setTyped} />}
      {thinking}
      {/* It is always here, so that a screen reader announces what arrives in it. */}
      <p class={classOf('hint')} role="status">
        {hint && (
          <>
            <Icon name="hint" /> {hint}
          </>
        )}
      </p>
      {caption && <p class={classOf('caption')}>{caption}</p>}
    </InMessageLine>
  );
}

/** Says that the computer is at work and offers to stop it, or to set it going again. */
function useThinking(screen: GameScreen | undefined): VNode | null {
  const thinking = screen?.thinking;
  const [isSlow, setSlow] = useState(false);
  // Most thinking is over in a blink, and should not flash up.
  useEffect(() => {
    setSlow(false);
    const timer = thinking ? setTimeout(() => setSlow(true), NOTICEABLE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [thinking]);
  if (thinking ? !isSlow : !screen?.isComputersTurn) return null;
  return (
    <div class="spread thinking">
      <span role="status">{thinking ? ACTIVITY[thinking] : t`The computer has stopped thinking.`}</span>
      <Button
        hotkey="X"
        look="quiet"
        onPress={sender({ type: thinking ? 'stopThinking' : 'resumeThinking' })}
      >
        {thinking ? t`Cancel` : t`Resume`}
      </Button>
    </div>
  );
}
