// Which of the things that could be in the message line are on show.
import type { Notice } from '../../extension/protocol';

export type Message = 'field' | 'thinking' | 'hint' | 'caption' | Notice['tone'];

/** The first that there is wins. */
const PRIORITY: readonly Message[] = [
  'field',
  'problem',
  'refusal',
  'success',
  'caption',
  'hint',
  'thinking',
  'news',
  'move',
];

/** They hide the screen's explanations, so they last only until the player's next action. */
export const URGENT: readonly Message[] = ['problem', 'refusal', 'success'];

/** The winner, with what goes beside it. */
export function shownMessages(present: readonly Message[], hasActedSince: boolean): Message[] {
  const first = PRIORITY.find((each) => present.includes(each) && !(hasActedSince && URGENT.includes(each)));
  return present.filter(
    (each) =>
      each === first ||
      // It has the only button that can stop or restart the computer.
      each === 'thinking' ||
      (each === 'caption' && first === 'field'),
  );
}
