// What any game screen may put in the message line: a hint, and word that the computer is at work.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameScreen } from '../../extension/protocol';
import { Button } from '../controls/button';
import { Icon } from '../controls/icon';
import { sender } from '../shell/host';

const NOTICEABLE_MS = 300;
const ACTIVITY = { move: 'The computer is thinking…', advice: 'Working it out…', review: 'Reviewing…' };

/** Says that the computer is at work and offers to stop it, or to set it going again. */
export function Thinking({ screen: { thinking, isComputersTurn } }: { screen: GameScreen }): VNode | null {
  const [isSlow, setSlow] = useState(false);
  // Most thinking is over in a blink, and should not flash up.
  useEffect(() => {
    setSlow(false);
    const timer = thinking ? setTimeout(() => setSlow(true), NOTICEABLE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [thinking]);
  if (thinking ? !isSlow : !isComputersTurn) return null;
  return (
    <div class="spread thinking">
      <span role="status">{thinking ? ACTIVITY[thinking] : 'The computer has stopped thinking.'}</span>
      <Button
        hotkey="X"
        look="quiet"
        onPress={sender({ type: thinking ? 'stopThinking' : 'resumeThinking' })}
      >
        {thinking ? 'Cancel' : 'Resume'}
      </Button>
    </div>
  );
}

/** The place for a hint. It is always in the page, so that a screen reader announces what arrives in it. */
export function Hint({ children }: { children: ComponentChildren }): VNode {
  return (
    <p class="hint" role="status">
      {children && (
        <>
          <Icon name="hint" /> {children}
        </>
      )}
    </p>
  );
}
