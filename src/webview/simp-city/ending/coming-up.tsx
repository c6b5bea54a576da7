// The foot of an ending: the next island, and the one question about the status bar.
import type { VNode } from 'preact';
import { t } from '../../../engine/words';
import type { CityRecordsSummary } from '../../../extension/protocol';
import { Button } from '../../controls/button';
import { sender } from '../../shell/host';
import { SketchArt } from '../art/sketch';

/** Today's island has a button, and tomorrow's only its outline. */
export function ComingUp({
  records: { nextIsland, asksAboutReminder },
}: {
  records: CityRecordsSummary;
}): VNode | null {
  if (!nextIsland) return null;
  const { name, outline, isToday } = nextIsland;
  const asks = !isToday && asksAboutReminder;
  return (
    <section class={asks ? 'coming-up is-asking' : 'coming-up'}>
      <SketchArt class="coming-up-outline" sketch={outline} />
      <p>
        <span class="soft">{isToday ? t`Today’s island:` : t`Tomorrow:`}</span> <strong>{name}</strong>
      </p>
      {isToday && (
        <Button hotkey="D" onPress={sender({ type: 'daily', kind: 'island' })}>
          {t`Play`}
        </Button>
      )}
      {asks && (
        <div class="coming-up-question" role="group" aria-labelledby="reminder-question">
          <span id="reminder-question">{t`Show each day’s island in the status bar?`}</span>{' '}
          <span class="coming-up-answers">
            <Button hotkey="Y" look="quiet" onPress={sender({ type: 'chooseReminder', isWanted: true })}>
              {t`Yes`}
            </Button>
            <Button hotkey="O" look="quiet" onPress={sender({ type: 'chooseReminder', isWanted: false })}>
              {t`No`}
            </Button>
          </span>
        </div>
      )}
    </section>
  );
}
