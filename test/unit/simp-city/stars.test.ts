import assert from 'node:assert/strict';
import { nextGoal, rate, starThresholds } from '../../../src/engine/simp-city/stars';

describe('stars', () => {
  it('come at 75%, 88% and 97% of par, rounded up', () =>
    assert.deepEqual(
      [69, 100, 25, 507].map((par) => starThresholds({ par })),
      [
        [52, 61, 67],
        [75, 88, 97],
        [19, 22, 25],
        [381, 447, 492],
      ],
    ));

  for (const [score, stars, hasCrown, goal] of [
    [51, 0, false, 52],
    [52, 1, false, 61],
    [66, 2, false, 67],
    [67, 3, false, 70],
    [69, 3, false, 70],
    [70, 3, true, undefined],
  ])
    it(`are ${stars} for ${score} against 69, with ${hasCrown ? 'the' : 'no'} crown`, () =>
      assert.deepEqual(
        [rate(score, { par: 69 }), nextGoal(score, { par: 69 })],
        [{ par: 69, stars, hasCrown }, goal],
      ));
});
