// The shared text, and reading results and their makers back out of a chat.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { dailyDeal } from '../../../src/engine/simp-city/daily';
import { CLASSIC } from '../../../src/engine/simp-city/rule-set';
import { LONGEST_CHAT, parseChat } from '../../../src/engine/simp-city/sharing/chat';
import { formatCode, formatResultCode } from '../../../src/engine/simp-city/sharing/code';
import { parseName } from '../../../src/engine/simp-city/sharing/player-name';
import { formatShare } from '../../../src/engine/simp-city/sharing/share';
import released from '../../fixtures/shared-format-2.json';
import { MANGLINGS, quote } from '../../support/chats';
import { playedOut } from '../../support/cities';
import { runs } from '../../support/runs';

const daily = { kind: 'island', date: '2026-12-25' };
const game = (deal, seed, more) => ({ deal, moves: playedOut(deal, seed), isPractice: false, ...more });
const GRADES = ['best', 'good', 'inaccuracy', 'mistake', 'blunder', ...Array(13).fill('best')];
const ADA = game(dailyDeal(daily), 1, { daily, player: 7, name: 'Ada Lovelace', grades: GRADES });
const BOB = game({ rules: CLASSIC, seed: 5 }, 2, { player: 8 });
const [adas, bobs] = [ADA, BOB].map(formatShare);
const makersIn = (chat) => parseChat(chat).value.results.map(({ name, player }) => [name, player]);

describe('shared text', () => {
  it('says what game it is, the twist, how it went and who made it', () => {
    const [{ score }] = parseChat(adas).value.results;
    const result = { ...ADA, isPractice: true, par: { par: score - 1 }, streak: 5 };
    assert.deepEqual(formatShare(result).split('\n'), [
      'Simp City for VS Code · Daily Island 2026-12-25',
      'Oyster Lagoon · Corner shops',
      `Score ${score} · Par ${score - 1} ★★★ 👑 · Streak 5 · Practice`,
      `🟩🟩🟡🔶🔻${'🟩'.repeat(13)}`,
      `Beat ‹Ada Lovelace› · ${formatResultCode(result)}`,
    ]);
  });

  it('leaves out what is not known', () =>
    assert.match(bobs, /^Simp City for VS Code\nClassic 4×4\nScore \d+\nBeat it with SC4-\S+$/));

  it('keeps to five lines in the largest city, with the worst of each five moves', () => {
    const grades = Array(100).fill('good').with(5, 'mistake').with(9, 'blunder').with(99, 'inaccuracy');
    const lines = formatShare(
      game({ rules: { ...CLASSIC, width: 10, height: 10 }, seed: 1 }, 1, { grades }),
    ).split('\n');
    assert.deepEqual([lines.length, lines[3]], [5, `🟩🔻${'🟩'.repeat(17)}🟡`]);
  });

  it('carries the count of name changes in its code', () =>
    assert.equal(parseChat(formatShare({ ...ADA, renames: 3 })).value.results[0].renames, 3));

  it('has nothing of the name in its code', () =>
    assert.equal(formatResultCode({ ...ADA, name: 'Eve' }), formatResultCode(ADA)));

  for (const [what, mangle] of Object.entries(MANGLINGS)) {
    it(`survives ${what}, and no name is taken from around it`, () => {
      const chat = `${mangle(adas)}\n${mangle(bobs)}`;
      assert.deepEqual(makersIn(chat), [
        ['Ada Lovelace', 7],
        [null, 8],
      ]);
      assert.deepEqual(parseChat(chat).value.badCodes, []);
    });
  }

  it('is read in any language, as only the signature and the code matter', () =>
    assert.deepEqual(makersIn(`シンプシティ\n挑戦 ‹エイダ› · ${formatResultCode(ADA)} に勝とう`), [
      ['エイダ', 7],
    ]));

  it('keeps a name as it is, unless emoji that came back as short names make it too long', () => {
    const names = ['<b>$&</b> 👩‍🚀', 'سلمى', 'Dr: No', '*_~`', 'a:smile:b', '¯\\_(ツ)_/¯', '__init__'];
    for (const name of [...names, 'SC2 fan', 'Sci-Guy99', formatCode(BOB.deal)]) {
      const { results, badCodes } = parseChat(formatShare({ ...ADA, name })).value;
      assert.deepEqual([results.map((each) => each.name), badCodes], [[name], []]);
    }
    assert.deepEqual(makersIn(formatShare({ ...ADA, name: 'a‹b›\nc' })), [['a<b> c', 7]]);
    const shortened = MANGLINGS['emoji short names'](formatShare({ ...ADA, name: 'Zoë Carrington 🦊' }));
    assert.deepEqual(makersIn(shortened), [['Zoë Carrington', 7]]);
  });
});

describe('results in the older form', () => {
  const [one, two] = released;
  const namesIn = (chat) => parseChat(chat).value.results.map(({ name }) => name);

  it('replay to their scores', () => {
    const { results } = parseChat(released.map(({ text }) => text).join('\n')).value;
    const facts = ({ score, daily, isPractice }) => [score, daily, isPractice];
    assert.deepEqual(results.map(facts), released.map(facts));
  });

  it('are unnamed, whatever stands before them', () =>
    assert.deepEqual(namesIn(`[09:14] Ada: ${one.text}\n‹Bob› ${two.text.split(' ').at(-1)}`), [null, null]));
});

describe('reading a chat', () => {
  it('takes the score from the moves', () =>
    assert.deepEqual(parseChat(adas.replace(/Score \d+/, 'Score 999')), parseChat(adas)));

  it('lists each bad code once with its maker, and counts the rest', () => {
    const cut = adas.slice(0, -2);
    const { results, badCodes } = parseChat(
      `${cut}\nSC2 tonight? sci-fi, scissors\n${bobs}\n${quote(cut)}`,
    ).value;
    assert.deepEqual(
      [results.map(({ player }) => player), badCodes.map(({ name, code }) => [name, code])],
      [[8], [['Ada Lovelace', formatResultCode(ADA).slice(0, 15)]]],
    );
  });

  it('takes the first form of shared text, and a plain code, as a deal with no result', () => {
    const code = formatCode(BOB.deal);
    for (const text of [code, `Simp City · Classic 4×4 · Score 9\nHSE BCH\nSHP HWY\nPlay this deal: ${code}`])
      assert.deepEqual(parseChat(text).value, { deal: BOB.deal, results: [], badCodes: [] });
  });

  it('says why it found nothing', () => {
    const texts = [
      '',
      'hello',
      adas.slice(0, -1),
      'SC7-00000-00000',
      ' '.repeat(LONGEST_CHAT + 1),
      `${formatResultCode(BOB)} `.repeat(1001),
    ];
    assert.deepEqual(
      texts.map((text) => parseChat(text).code),
      ['no-code', 'no-code', 'length', 'version', 'too-long', 'too-many'],
    );
  });

  it('reads past the most text allowed, whatever fills it', () => {
    for (const filler of ['\u0301\u0316', ' ', '‹', '\n> ', '1:11 ', 'Eve: sc1 and so on\n'])
      assert.deepEqual(makersIn(`\n${adas}`.padStart(LONGEST_CHAT, filler)), [['Ada Lovelace', 7]]);
  });

  const scraps = fc.constantFrom(
    ...[
      'SC4-',
      'SC3-',
      'SC2-5',
      'SC1',
      'ZZZZZ-',
      '‹',
      '›',
      '‹Eve›',
      '\n',
      '> ',
      'Eve: ',
      '10:32',
      'Simp City ·',
    ],
    adas.slice(0, -7),
  );
  const noise = fc.array(fc.oneof(scraps, fc.string({ unit: 'binary' }))).map((parts) => parts.join(''));

  it('finds a result and its maker among any noise, and invents none', () =>
    fc.assert(
      fc.property(noise, noise, fc.constantFrom(...Object.values(MANGLINGS)), (before, after, mangle) =>
        assert.deepEqual(makersIn(`${before}\n${mangle(adas)}\n${after}\n${bobs}`), [
          ['Ada Lovelace', 7],
          [null, 8],
        ]),
      ),
      runs(400),
    ));

  it('reads a damaged result whole or not at all', () => {
    const [whole] = parseChat(adas).value.results;
    const seen = new Set();
    fc.assert(
      fc.property(
        fc.nat(70),
        fc.nat(3),
        fc.oneof(scraps, fc.string({ maxLength: 2 })),
        (back, length, piece) => {
          const at = adas.length - back;
          const chat = parseChat(adas.slice(0, at) + piece + adas.slice(at + length));
          seen.add(chat.ok);
          if (!chat.ok) return assert.match(chat.message, /^.{10,200}\.$/);
          const [{ name, ...result }] = chat.value.results;
          assert.deepEqual({ ...result, name: whole.name }, whole);
          assert.ok(name === null || parseName(name).ok);
        },
      ),
      runs(600),
    );
    assert.equal(seen.size, 2);
  });
});
