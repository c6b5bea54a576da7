// Share: copies the result, after asking for a name the first time.
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { CityRecordsSummary, Intent } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { copyText } from '../../shell/clipboard';
import { send, showNotice } from '../../shell/host';
import { NamePrompt } from './prompt';

const shareAs = (text: string): Intent => ({ type: 'shareAs', text });

/** The button, with the key C. */
export function ShareButton({ records: { share, shareAsksName } }: { records: CityRecordsSummary }): VNode {
  const [isAsking, setAsking] = useState(false);
  // The text with the name in it comes with the host's answer, after the handler was made.
  const latest = useRef(share);
  latest.current = share;
  function copy(): void {
    setAsking(false);
    if (latest.current === null)
      showNotice('problem', 'Nothing was copied yet, as your moves are still being graded.');
    else copyText(latest.current);
  }
  return (
    <>
      <Button
        hotkey="C"
        look="primary"
        title="Copy the result, with no spoilers"
        onPress={shareAsksName ? () => setAsking(true) : copy}
      >
        {share === null ? 'Grading…' : 'Share'}
      </Button>
      {isAsking && (
        <NamePrompt
          title="Sign your result"
          text="Your name goes on the results that you share, and on your high scores."
          label="Your name"
          action="Copy"
          intentFor={shareAs}
          onAccepted={copy}
          onCancel={() => setAsking(false)}
        >
          <Button onPress={() => send(shareAs(''), { accepted: copy })}>Share without a name</Button>
        </NamePrompt>
      )}
    </>
  );
}
