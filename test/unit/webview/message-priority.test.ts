import assert from 'node:assert/strict';
import { shownMessages } from '../../../src/webview/game-screen/message-priority';

describe('the message line', () => {
  const cases = [
    ['a refusal before a tip', 'tip refusal', 'refusal', 'tip refusal'],
    ['an undo before a tip', 'tip news', 'news', 'tip news'],
    ['a square’s caption before a tip', 'caption tip move', 'caption', 'caption tip'],
    ['a tip before the account of a move', 'tip move', 'tip', 'tip move'],
    [
      'the square being typed, with its caption',
      'field hint caption refusal',
      'field caption',
      'field caption',
    ],
    ['a refusal before a hint', 'hint caption refusal', 'refusal', 'refusal'],
    [
      'the way to restart the computer beside a problem',
      'thinking problem',
      'thinking problem',
      'thinking problem',
    ],
  ];
  for (const [what, present, whenLow, withRoom] of cases)
    it(`shows ${what}`, () =>
      assert.deepEqual(
        [false, true].map((hasRoom) => shownMessages(present.split(' '), hasRoom).join(' ')),
        [whenLow, withRoom],
      ));
});
