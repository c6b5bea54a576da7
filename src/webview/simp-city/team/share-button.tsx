// Share: copies the result, after asking for a name the first time.
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../../engine/words';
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
      showNotice('problem', t`Nothing was copied yet, as your moves are still being graded.`);
    else copyText(latest.current);
  }
  return (
    <>
      <Button
        hotkey="C"
        look="primary"
        title={t`Copy the result, with no spoilers`}
        onPress={shareAsksName ? () => setAsking(true) : copy}
      >
        {share === null ? t`Grading…` : t`Share`}
      </Button>
      {isAsking && (
        <NamePrompt
          title={t`Sign your result`}
          text={t`Your name goes on the results that you share, and on your high scores.`}
          label={t`Your name`}
          action={t`Copy`}
          intentFor={shareAs}
          onAccepted={copy}
          onCancel={() => setAsking(false)}
        >
          <Button onPress={() => send(shareAs(''), { accepted: copy })}>{t`Share without a name`}</Button>
        </NamePrompt>
      )}
    </>
  );
}
