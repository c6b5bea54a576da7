// Play from code.
import type { VNode } from 'preact';
import { Field } from '../../controls/field';
import { Page } from '../../screens/page';

/** Asks for a code, a shared result or a whole chat. */
export function CodePage(): VNode {
  return (
    <Page scene="code" title="Play from code" class="stack narrow-page">
      <Field
        label="Game code, shared result or chat"
        action="Play"
        placeholder="SC1-XXXXX-XXXXX"
        isMultiline
        intentFor={(text) => ({ type: 'playCode', text })}
      />
      <ul class="steps is-unordered">
        <li>
          <strong>A code</strong> deals the same buildings in the same order, on any machine.
        </li>
        <li>
          <strong>A friend’s result</strong> gives you their score to beat. Their city stays hidden until you
          finish.
        </li>
        <li>
          <strong>A whole chat</strong> gives the standings, and a table of the week.
        </li>
      </ul>
      <p class="soft">Today’s daily opens as your own ranked attempt. Any other deal is practice.</p>
      <p class="soft">You can also paste straight onto the menu, an ending or Records.</p>
    </Page>
  );
}
