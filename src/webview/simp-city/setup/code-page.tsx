// Play from code.
import type { VNode } from 'preact';
import { t } from '../../../engine/words';
import { Field } from '../../controls/field';
import { Page } from '../../screens/page';

/** Asks for a code, a shared result or a whole chat. */
export function CodePage(): VNode {
  return (
    <Page scene="code" title={t`Play from code`} class="stack narrow-page">
      <Field
        label={t`Game code, shared result or chat`}
        action={t`Play`}
        placeholder="SC1-XXXXX-XXXXX"
        isMultiline
        intentFor={(text) => ({ type: 'playCode', text })}
      />
      <ul class="steps is-unordered">
        <li>{t`A code deals the same buildings in the same order, on any machine.`}</li>
        <li>
          {t`A friend’s result gives you their score to beat. Their city stays hidden until you finish.`}
        </li>
        <li>{t`A whole chat gives the standings, and a table of the week.`}</li>
      </ul>
      <p class="soft">{t`Today’s daily opens as your own ranked attempt. Any other deal is practice.`}</p>
      <p class="soft">{t`You can also paste straight onto the menu, an ending or Records.`}</p>
    </Page>
  );
}
