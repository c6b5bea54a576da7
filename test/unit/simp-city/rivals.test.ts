// Stars, shared results, and reading them back out of a chat.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { LONGEST_CHAT, parseChat } from '../../../src/engine/simp-city/sharing/chat';
import { formatCode, formatResultCode, parseCode } from '../../../src/engine/simp-city/sharing/code';
import { formatDigits, packFields } from '../../../src/engine/simp-city/sharing/digits';
import { dailyDeal } from '../../../src/engine/simp-city/daily';
import { deal } from '../../../src/engine/simp-city/deal';
import { simpCity } from '../../../src/engine/simp-city/game';
import { randomIsland } from '../../../src/engine/simp-city/islands/generate';
import { CLASSIC } from '../../../src/engine/simp-city/rule-set';
import { totalScore } from '../../../src/engine/simp-city/score';
import { formatShare } from '../../../src/engine/simp-city/sharing/share';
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
const BOB = played({ rules: CLASSIC, seed: 5 });
const EXTRAS = { par: { par: 60, greedy: 20 }, streak: 4, grades: ADA.moves.map(() => 'good') };
const [adas, bobs] = [formatShare({ ...ADA, ...EXTRAS }), formatShare(BOB)];
const quote = (text) => text.replace(/^/gm, '> ');
const sendersIn = (chat) => parseChat(chat).value.results.map(({ name, score }) => [name, score]);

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
    const examples = [[{ ...CLASSIC, width: 10, height: 10 }, 2 ** 28 - 1]];
    fc.assert(
      fc.property(rules, fc.nat(2 ** 28 - 1), (rules, seed) => {
        const result = played({ rules: { ...rules }, seed });
        assert.deepEqual(parseChat(formatResultCode(result)).value.results, [{ ...result, name: null }]);
      }),
      { ...runs(40), examples },
    );
  });

  it('catches any one wrong character, and any two swapped', () => {
    const body = [...formatResultCode(ADA).slice(4).replaceAll('-', '')];
    const slips = body.flatMap((character, at) => [
      ...[...'0123456789ABCDEFGHJKMNPQRSTUVWXYZ'].map((other) => body.with(at, other)),
      ...body.map((other, to) => body.with(at, other).with(to, character)),
    ]);
    for (const slip of slips)
      assert.equal(parseChat(`SC3-${slip.join('')}`).ok, slip.join('') === body.join(''));
  });

  it('gives a legal game or a refusal for any fields that pass the check', () => {
    const bytes = fc.array(fc.nat(255), { maxLength: 14 });
    let accepted = 0;
    fc.assert(
      fc.property(fc.constantFrom(2, 3), fc.nat(3), bytes, (version, source, rest) => {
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

describe('shared text', () => {
  it('says which daily, how it went and the code, and shows no building', () => {
    const grades = ['best', 'good', 'inaccuracy', 'mistake', 'blunder', ...Array(11).fill('best')];
    const daily = { kind: 'city', date: '2027-01-01' };
    const result = { ...played(dailyDeal(daily), daily), isPractice: true };
    assert.deepEqual(formatShare({ ...result, par: { par: 99, greedy: 1 }, streak: 5, grades }).split('\n'), [
      'Simp City · Daily City 2027-01-01',
      `Score ${result.score} · Par 99 ☆☆☆ · Streak 5 · Practice`,
      '🟩🟩🟨🟧🟥🟩🟩🟩',
      '🟩🟩🟩🟩🟩🟩🟩🟩',
      `Beat it with ${formatResultCode(result)}`,
    ]);
  });

  it('leaves out what is not known', () =>
    assert.equal(bobs, `Simp City · Classic 4×4\nScore ${BOB.score}\nBeat it with ${formatResultCode(BOB)}`));
});

describe('reading a chat', () => {
  const chats = {
    'bare names': `Ada L: ${adas}\nBob: nice\nBob: ${bobs}`,
    'a date and time in brackets': `\u200e[25/12/2026, 09:14:02] Ada L: ${adas}\n[25/12/2026, 09:20:11] Bob: ${bobs}`,
    'a date, a time and a dash': `12/25/26, 9:14\u202fAM - Ada L: ${adas}\r\n12/25/26, 9:20 AM - Bob: ${bobs}`,
    'times after names': `Ada L  9:14 AM\n${adas}\n\nBob  9:20 AM\nlunch at 12:30\n9:21\nbeat this: ${bobs}`,
    'times beneath names': `Ada L\n  9:14 AM\n${adas}\nBob\n  9:20 AM\n${bobs}`,
    'a dash and a day': `Ada L — Yesterday at 23:14\n${adas}\nBob — 25/12/2026 09:20\n${bobs}`,
    'times before names on their own lines': `[9:14 AM] Ada L\n${adas}\n[9:20 AM] Bob\n${bobs}`,
    'a comma and brackets': `Ada L, [25.12.2026 09:14]\n${adas}\n\nBob, [25.12.2026 09:20]\n${bobs}`,
    'angle brackets': `09:14 <Ada L> ${adas.replaceAll('\n', ' ')}\n09:20 <Bob> ${bobs}`,
    'a reply that quotes': `Ada L: ${adas}\nBob: ha\n${quote(adas)}\n${bobs}\nAda L: ${adas}`,
    'a mail that quotes': `On Fri, 25 Dec 2026 at 09:14, Ada L <ada@example.com> wrote:\n${quote(adas)}\nBob: ${bobs}`,
    'codes wrapped inside a quotation': quote(`Ada L: ${adas}\nBob: ${bobs}`.replace(/SC3-.{8}/g, '$&\n')),
    'other things called SC2': `Ada L: ${adas}\nBob: SC2 tonight? sci-fi, scissors\n${bobs}`,
    'the most text allowed': `Ada L: ${adas}\nBob: ${bobs}\n`.padEnd(LONGEST_CHAT, 'Eve: sc1 and so on\n'),
  };
  for (const [what, chat] of Object.entries(chats)) {
    it(`finds who sent what among ${what}`, () => {
      assert.deepEqual(sendersIn(chat), [
        ['Ada L', ADA.score],
        ['Bob', BOB.score],
      ]);
      assert.deepEqual(parseChat(chat).value.badCodes, []);
    });
  }

  it('takes the score from the moves, keeps names as text, and credits no quotation to its quoter', () => {
    assert.deepEqual(sendersIn(`<b>$&</b> 👩‍🚀: ${adas.replace(/Score \d+/, 'Score 999')}`)[0][1], ADA.score);
    assert.deepEqual(sendersIn(`x<img src=y> 👩‍🚀: ${adas}`), [['x<img src=y> 👩‍🚀', ADA.score]]);
    assert.deepEqual(sendersIn(`Bob: look\n${quote(adas)}`), [[null, ADA.score]]);
  });

  it('names each bad code, and counts the rest', () => {
    const code = formatResultCode(ADA);
    const mistyped = code.slice(0, -1) + (code.endsWith('7') ? '8' : '7');
    const { results, badCodes } = parseChat(
      `Eve: ${mistyped}\nAda: ${adas}\nMal: ${code.slice(0, 12)}`,
    ).value;
    assert.deepEqual(results, [{ ...ADA, name: 'Ada' }]);
    assert.deepEqual(
      badCodes.map(({ name }) => name),
      ['Eve', 'Mal'],
    );
    assert.ok(badCodes[0].message.startsWith(`Eve’s code ${code.slice(0, 15)}… is mistyped`));
  });

  it('takes released shared text and plain codes as a deal with no result', () => {
    const code = formatCode(BOB.deal);
    for (const text of [code, `Simp City · Classic 4×4 · Score 9\nHSE BCH\nSHP HWY\nPlay this deal: ${code}`])
      assert.deepEqual(parseChat(text).value, { deal: BOB.deal, results: [], badCodes: [] });
  });

  it('says why it found nothing', () => {
    const texts = [
      '',
      'hello',
      formatResultCode(ADA).slice(0, -1),
      'SC7-00000-00000',
      ' '.repeat(LONGEST_CHAT + 1),
      `${formatResultCode(BOB)} `.repeat(1001),
    ];
    assert.deepEqual(
      texts.map((text) => parseChat(text).code),
      ['no-code', 'no-code', 'length', 'version', 'too-long', 'too-many'],
    );
  });

  it('finds a good result among any noise, and invents none', () => {
    const scraps = fc.constantFrom(
      'SC3-',
      'SC2-5',
      'SC1',
      '\n',
      '> ',
      ': ',
      '10:32',
      '[',
      ' wrote:',
      'ZZZZZ-',
      adas.slice(0, -3),
    );
    const noise = fc.array(fc.oneof(scraps, fc.string({ unit: 'binary' }))).map((parts) => parts.join(''));
    fc.assert(
      fc.property(noise, noise, (before, after) => {
        const { results } = parseChat(`${before}\n${bobs}\n${after}`).value;
        assert.deepEqual(
          results.map(({ moves }) => moves),
          [BOB.moves],
        );
        assert.ok([...(results[0].name ?? '')].length <= 20);
      }),
      runs(500),
    );
  });
});
