import assert from 'node:assert/strict';
import fc from 'fast-check';
import { BUILDING_CODES } from '../../../src/engine/simp-city/buildings';
import { formatCode, parseCode } from '../../../src/engine/simp-city/sharing/code';
import { dailySeed } from '../../../src/engine/simp-city/daily';
import { deal, SEED_COUNT } from '../../../src/engine/simp-city/deal';
import { CLASSIC } from '../../../src/engine/simp-city/rule-set';
import pinned from '../../fixtures/deals.json';
import { runs } from '../../support/runs';

const DEAL = { rules: CLASSIC, seed: 123456789 };
const CODE = formatCode(DEAL);

describe('game codes', () => {
  for (const { code, rules, draws } of pinned.codes) {
    it(`deals ${code} as it always has`, () => {
      const { value } = parseCode(code);
      assert.deepEqual(value.rules, rules);
      assert.equal(deal(value.rules, value.seed).draws.join(' '), draws);
      assert.equal(formatCode(value), code);
    });
  }

  for (const { date, draws } of pinned.dates) {
    it(`deals the daily city of ${date} as it always has`, () =>
      assert.equal(deal(CLASSIC, dailySeed(date)).draws.join(' '), draws));
  }

  it('reads back the code of any deal', () => {
    const side = fc.integer({ min: 2, max: 10 });
    const buildings = fc.subarray([...BUILDING_CODES], { minLength: 5, maxLength: 5 });
    fc.assert(
      fc.property(side, side, buildings, fc.nat(SEED_COUNT - 1), (width, height, buildings, seed) => {
        const coded = { rules: { width, height, buildings }, seed };
        assert.deepEqual(parseCode(formatCode(coded)).value, coded);
      }),
      runs(500),
    );
  });

  const shared = `Simp City · Classic 4×4 · Score 9\nHSE BCH\nSHP HWY\nPlay this deal: ${CODE}`;
  const pastes = {
    'lower case': CODE.toLowerCase(),
    'spaces anywhere': `  ${[...CODE].join(' ')} `,
    'no hyphens': CODE.replaceAll('-', ''),
    'quotes and backticks': `"\`“${CODE}”\`"`,
    'dashes and invisible characters': `\ufeff${CODE.replaceAll('-', '\u200b–')}`,
    'minus signs and long vowel marks': CODE.replace('-', '\u2212').replace('-', 'ー'),
    'letters for the digits they look like': CODE.replaceAll('0', 'o').replaceAll('1', 'l'),
    'the shared text': shared,
    'the shared text on one line, in a code block, with chat around it': `Science! disc1 \`\`\`${shared.replaceAll('\n', ' ')}\`\`\` beat that`,
    'a sentence after it': `${CODE} is a good one`,
    'the last place allowed': CODE.padStart(10_000),
  };
  for (const [what, text] of Object.entries(pastes))
    it(`survives ${what}`, () => assert.deepEqual(parseCode(text).value, DEAL));

  it('catches any one wrong character, and any two swapped', () => {
    const body = [...CODE.slice(4).replace('-', '')];
    const slips = body.flatMap((character, at) => [
      ...[...'0123456789ABCDEFGHJKMNPQRSTUVWXYZ'].map((other) => body.with(at, other)),
      ...body.map((other, to) => body.with(at, other).with(to, character)),
    ]);
    for (const slip of slips)
      if (slip.join('') !== body.join('')) assert.equal(parseCode(`SC1-${slip.join('')}`).code, 'mistyped');
  });

  it('gives the reason for each other refusal', () => {
    const texts = [
      '',
      'hello',
      CODE.slice(0, -1),
      `${CODE}7`,
      CODE.replace('SC1', 'SC5'),
      CODE.padStart(10_001),
      'SC1-00000-00000',
    ];
    assert.deepEqual(
      texts.map((text) => parseCode(text).code),
      ['no-code', 'no-code', 'length', 'length', 'version', 'too-long', 'unknown-rules'],
    );
  });
});
