// The level that is suggested after a run of wins or losses.
import assert from 'node:assert/strict';
import { suggestLevel, type LevelResult } from '../../../src/engine/connect-four/next-level';

const VERDICTS = { W: 'win', D: 'draw', L: 'loss' } as const;
/** Newest first, as in "WWL". */
const games = (level: LevelResult['level'], letters: string): LevelResult[] =>
  [...letters].map((letter) => ({ level, verdict: VERDICTS[letter as keyof typeof VERDICTS] }));

describe('Connect Four’s next level', () => {
  it('is one harder after three wins, and one easier after three losses', () => {
    assert.deepEqual(suggestLevel(games('medium', 'WWW')), {
      level: 'hard',
      message: 'You have won 3 in a row against Medium. Try Hard?',
    });
    assert.deepEqual(suggestLevel(games('perfect', 'LLLLWL')), {
      level: 'hard',
      message: 'You have lost 4 in a row against Perfect. Try Hard?',
    });
  });

  it('is not suggested without a run that is still going', () => {
    for (const letters of ['', 'WW', 'WWDW', 'LWWW', 'DDD', 'LLWL']) {
      assert.equal(suggestLevel(games('medium', letters)), null, letters);
    }
    assert.equal(suggestLevel([...games('hard', 'W'), ...games('medium', 'WWW')]), null);
  });

  it('is never past either end', () => {
    assert.equal(suggestLevel(games('easy', 'LLL')), null);
    assert.equal(suggestLevel(games('perfect', 'WWW')), null);
  });
});
