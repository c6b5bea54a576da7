// Play from code.
import type { VNode } from 'preact';
import { Field } from '../controls/field';
import { Page } from '../screens/page';

/** Asks for a code, or any text with one in it. */
export function CodePage(): VNode {
  return (
    <Page scene="code" title="Play from code" class="stack narrow-page">
      <p>Every finished city shows a code. It deals the same buildings in the same order, on any machine.</p>
      <Field
        label="Game code"
        action="Play"
        placeholder="SC1-XXXXX-XXXXX"
        intentFor={(text) => ({ type: 'playCode', text })}
      />
      <p class="soft">
        You can paste a whole shared result. A game from a code is practice, and is not ranked.
      </p>
    </Page>
  );
}
