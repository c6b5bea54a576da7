// The codes of results.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseChat } from '../../../src/engine/simp-city/sharing/chat';
import {
  formatCode,
  formatResultCode,
  parseCode,
  PLAYER_IDS,
} from '../../../src/engine/simp-city/sharing/code';
import { formatDigits, packFields } from '../../../src/engine/simp-city/sharing/digits';
import { dailyDeal } from '../../../src/engine/simp-city/daily';
import { deal } from '../../../src/engine/simp-city/deal';
import { simpCity } from '../../../src/engine/simp-city/game';
import { randomIsland } from '../../../src/engine/simp-city/islands/generate';
import { CLASSIC } from '../../../src/engine/simp-city/rule-set';
import { totalScore } from '../../../src/engine/simp-city/score';
import { replay } from '../../../src/engine/replay';
import pinned from '../../fixtures/islands.json';
import { runs } from '../../support/runs';
import { movesOf, randomGame } from './random-games';

function played(coded, daily?) {
  const final = randomGame(coded.rules, coded.seed).at(-1);
  const result = { deal: coded, ...(daily && { daily }), moves: movesOf(final), isPractice: false };
  return { ...result, score: totalScore(final.city), city: final.city };
}

const TODAY = { kind: 'island', date: '2026-12-25' };
const ADA = played(dailyDeal(TODAY), TODAY);

describe('result codes', () => {
  for (const { code, daily, dealCode, isPractice, moves, score } of pinned.results) {
    it(`replays ${code} as it always has`, () => {
      const [result] = parseChat(code).value.results;
      assert.deepEqual(
        [result.daily, formatCode(result.deal), result.isPractice, result.moves.join(', '), result.score],
        [daily, dealCode, isPractice, moves, score],
      );
      assert.equal(formatResultCode(result), code);
      assert.equal(formatCode(parseCode(code).value), dealCode);
    });
  }

  it('carries any game, up to the largest', () => {
    const side = fc.integer({ min: 2, max: 10 });
    const plain = fc.record({ width: side, height: side, buildings: fc.constant(CLASSIC.buildings) });
    const rules = fc.oneof(
      plain,
      fc.nat().map((seed) => randomIsland(seed)),
    );
    const examples = [[{ ...CLASSIC, width: 10, height: 10 }, 2 ** 28 - 1, PLAYER_IDS]];
    fc.assert(
      fc.property(rules, fc.nat(2 ** 28 - 1), fc.nat(PLAYER_IDS), (rules, seed, player) => {
        const result = { ...played({ rules: { ...rules }, seed }), ...(player > 0 && { player }) };
        assert.deepEqual(parseChat(formatResultCode(result)).value.results, [{ ...result, name: null }]);
      }),
      { ...runs(40), examples },
    );
  });

  for (const result of [ADA, { ...ADA, player: 123_456_789 }]) {
    const code = formatResultCode(result);
    it(`catches any one wrong character, and any two swapped, in ${code.slice(0, 3)}`, () => {
      const body = [...code.slice(2).replaceAll('-', '')];
      const slips = body.flatMap((character, at) => [
        ...[...'0123456789ABCDEFGHJKMNPQRSTUVWXYZ'].map((other) => body.with(at, other)),
        ...body.map((other, to) => body.with(at, other).with(to, character)),
      ]);
      for (const slip of slips)
        assert.equal(parseChat(`SC${slip.join('')}`).ok, slip.join('') === body.join(''));
    });
  }

  it('gives a legal game or a refusal for any fields that pass the check', () => {
    const bytes = fc.array(fc.nat(255), { maxLength: 18, size: 'max' });
    let accepted = 0;
    fc.assert(
      fc.property(fc.constantFrom(2, 3, 4), fc.nat(3), bytes, (version, source, rest) => {
        const fields = [[source, 8], ...rest.map((byte) => [byte, 256])];
        const chat = parseChat(formatDigits(version, packFields(fields)));
        for (const {
          deal: { rules, seed },
          moves,
          score,
        } of chat.value?.results ?? []) {
          assert.equal(
            simpCity.outcome(replay(simpCity, rules, deal(rules, seed), moves).value).score,
            score,
          );
          accepted++;
        }
      }),
      runs(500),
    );
    assert.ok(accepted > 10);
  });
});
