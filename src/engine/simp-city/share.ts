// The text that "Copy result" puts on the clipboard.
import { formatRows, type City } from './city';
import { ruleSetName, type RuleSet } from './rule-set';
import { totalScore } from './score';

/** Three letters a square and no frame, so that it reads well in a chat's font and in a code block. */
export function shareText(rules: RuleSet, city: City, code: string): string {
  return [
    `Simp City · ${ruleSetName(rules)} · Score ${totalScore(city)}`,
    ...formatRows(city),
    `Play this deal: ${code}`,
  ].join('\n');
}
