import assert from 'node:assert/strict';
import { shownMessages } from '../../../src/webview/game-screen/message-priority';

describe('the message line', () => {
  // Each has what is present, what shows at first, and what shows after the player's next action.
  const cases = [
    ['an undo before the account of a move', 'news move', 'news', 'news'],
    ['a square’s caption before the account of a move', 'caption move', 'caption', 'caption'],
    [
      'the square being typed, with its caption',
      'field hint caption refusal',
      'field caption',
      'field caption',
    ],
    ['a refusal before a hint', 'hint refusal', 'refusal', 'hint'],
    ['a save before a caption, and a caption before a hint', 'hint caption success', 'success', 'caption'],
    ['the way to restart the computer beside a problem', 'thinking problem', 'thinking problem', 'thinking'],
  ];
  for (const [what, present, atFirst, later] of cases)
    it(`shows ${what}`, () =>
      assert.deepEqual(
        [false, true].map((hasActed) => shownMessages(present.split(' '), hasActed).join(' ')),
        [atFirst, later],
      ));
});
