// The list of tables that High scores and Statistics choose from.
import type { VNode } from 'preact';
import { t } from '../../../engine/words';
import type { ScoresScreen } from '../../../extension/protocol';
import { Dropdown } from '../../controls/choice';
import { send } from '../../shell/host';

/** A rule set, or the islands together. */
export function TableChoice({ screen: { name, ruleSets, ruleSet } }: { screen: ScoresScreen }): VNode {
  return (
    <Dropdown
      key={ruleSets.length}
      label={t`Show`}
      value={ruleSet}
      options={ruleSets.map((each) => ({ value: each.key, label: each.name }))}
      onChange={(key) => send({ type: 'go', to: { name, ruleSet: key } })}
    />
  );
}
