// Share: copies the result, after asking for a name the first time.
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../../engine/words';
import type { CityRecordsSummary } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { copyText } from '../../shell/clipboard';
import { send, showNotice } from '../../shell/host';
import { NamePrompt, OWN_NAME } from './prompt';

/** The button, with the key C. */
export function ShareButton({ records: { share, shareAsksName } }: { records: CityRecordsSummary }): VNode {
  const [isAsking, setAsking] = useState(false);
  // The text with the name in it comes with the host's answer, after the handler was made.
  const latest = useRef(share);
  latest.current = share;
  function copy(): void {
    setAsking(false);
    if (latest.current)
      copyText(latest.current, t`Copied. Post it in your team’s chat, and paste their results here.`);
    else showNotice('problem', t`Nothing was copied yet, as your moves are still being graded.`);
  }
  const press = shareAsksName ? () => setAsking(true) : copy;
  const shareUnnamed = (): void => send(OWN_NAME.intentFor(''), { accepted: copy });
  return (
    <>
      <Button hotkey="C" look="primary" title={t`Copy the result, with no spoilers`} onPress={press}>
        {share === null ? t`Grading…` : t`Share`}
      </Button>
      {isAsking && (
        <NamePrompt {...OWN_NAME} action={t`Copy`} onAccepted={copy} onClose={() => setAsking(false)}>
          <Button onPress={shareUnnamed}>{t`Share without a name`}</Button>
        </NamePrompt>
      )}
    </>
  );
}
