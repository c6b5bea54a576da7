// Which of the things that could be in the message line are on show.
import type { Notice } from '../../extension/protocol';

export type Message = 'field' | 'thinking' | 'hint' | 'caption' | 'tip' | Notice['tone'];

/** The first that there is wins. */
const PRIORITY: readonly Message[] = [
  'field',
  'problem',
  'refusal',
  'success',
  'hint',
  'thinking',
  'caption',
  'news',
  'tip',
  'move',
];

/** The winner, with what goes beside it. A tip gives way only where there is no room for both. */
export function shownMessages(present: readonly Message[], hasRoomForTip: boolean): Message[] {
  const first = PRIORITY.find((each) => present.includes(each) && !(each === 'tip' && hasRoomForTip));
  return present.filter(
    (each) =>
      each === first ||
      // It has the only button that can stop or restart the computer.
      each === 'thinking' ||
      (each === 'caption' && first === 'field') ||
      (each === 'tip' && hasRoomForTip),
  );
}
