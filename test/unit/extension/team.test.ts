// The team: sharing under a name, pasting, the week's table, and corrections.
import assert from 'node:assert/strict';
import { pick, seededRandom, shuffled } from '../../../src/engine/random';
import { CLASSIC } from '../../../src/engine/simp-city/rule-set';
import { parseChat } from '../../../src/engine/simp-city/sharing/chat';
import { formatCode } from '../../../src/engine/simp-city/sharing/code';
import { SYNCED_KEY } from '../../../src/extension/storage/backend';
import released from '../../fixtures/shared-format-2.json';
import { MANGLINGS } from '../../support/chats';
import { friendsResult, signedResult } from '../../support/cities';
import { SEED } from '../../support/runs';
import { MemoryFolder, startingOn } from '../../support/team';

const island = (day) => ({ kind: 'island', date: `2026-12-${day}` });
const TODAY = island(25);
const [ANN, BOB] = [
  { name: 'Ann', player: 1 },
  { name: 'Bob', player: 2 },
];
/** Games on today's island, from the worst to the best. */
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8].sort(
  (a, b) => signedResult(TODAY, a).score - signedResult(TODAY, b).score,
);
const [LOW, MIDDLE, HIGH] = [SEEDS[0], SEEDS[4], SEEDS[7]];

const rowsOf = ({ rows }) => rows.map(({ place, who }) => `${place} ${who.isOwn ? 'me' : who.name}`);
const makerOf = ({ text }) => parseChat(text).value.results[0];

describe('the team', () => {
  let me;
  beforeEach(async () => {
    me = startingOn(25);
    await me.go('menu');
  });
  afterEach(() => assert.deepEqual(me.errors, []));

  it('ends a week with the same table for three profiles: one by the folder, one by pasting and one by both', async () => {
    const random = seededRandom(SEED);
    const names = ['Ada L', '<b>Bob</b>', 'سلمى'];
    const members = names.map(() => startingOn(21));
    const scores = names.map(() => Array(7).fill(null));
    const chat = [];
    members[0].teamFolder = members[2].teamFolder = new MemoryFolder();
    for (let day = 0; day < 7; day++) {
      for (const [index, member] of members.entries()) {
        // Each misses a day, and on Monday two make the very same moves.
        if (day === index + 3) continue;
        const { text, score } = await member.play(
          island(21 + day),
          day + (day + index > 1 ? 9 * index : 0),
          names[index],
        );
        scores[index][day] = score;
        if (index > 0)
          chat.push(pick(Object.values(MANGLINGS), random)(text), 'lunch at 12:30?\nSure: see you there');
      }
      // The one who does both takes in each day's chat.
      await members[2].send({ type: 'paste', text: chat.slice(-4).join('\n') });
      await members[day % 3].restart();
    }
    // The folder and the chat are bridged as text: its files are posted, and the chat is saved into it.
    const { texts: files } = members[0].teamFolder;
    assert.equal(files.size, 2);
    await members[1].send({ type: 'paste', text: shuffled([...chat, ...files.values()], random).join('\n') });
    assert.equal(members[1].said, 'Took 18 results from 3 players, over 7 days.');
    files.set('chat.txt', chat.join('\n'));

    const best = scores[0].map((_, day) => Math.max(...scores.map((own) => own[day])));
    const expected = names.map((name, index) => {
      const won = scores[index].map((score, day) => score === best[day]);
      return { name, scores: scores[index], won, wins: won.filter(Boolean).length };
    });
    const total = (row) => row.scores.reduce((sum, score) => sum + score);
    expected.sort((one, other) => other.wins - one.wins || total(other) - total(one));
    const texts = new Set();
    for (const [index, member] of members.entries()) {
      const { tables, players, text } = await member.team();
      const rows = tables[0].rows.map(({ who, cells, wins }) => ({
        name: who.name,
        scores: cells.map((cell) => cell?.score ?? null),
        won: cells.map((cell) => cell?.place === 1),
        wins,
      }));
      assert.deepEqual(rows, expected);
      assert.deepEqual(
        tables[0].rows.map(({ isLeader }) => isLeader),
        [true, false, false],
      );
      for (const { who, wins, losses, draws } of players) {
        const theirs = scores[names.indexOf(who.name)];
        const signs = scores[index].flatMap((score, day) =>
          score && theirs[day] ? Math.sign(score - theirs[day]) : [],
        );
        assert.deepEqual(
          [wins, losses, draws],
          [1, -1, 0].map((sign) => signs.filter((each) => each === sign).length),
        );
      }
      texts.add(text);
      assert.deepEqual([players.length, member.errors], [2, []]);
    }
    assert.equal(texts.size, 1);
  });

  describe('sharing', () => {
    it('asks for a name once, and puts it on the high score too', async () => {
      await me.play({ ...TODAY, kind: 'city' }, LOW);
      await me.send({ type: 'shareAs', text: 'x'.repeat(21) });
      assert.match(me.said, /up to 20 characters/);
      assert.equal(me.screen.records.shareAsksName, true);
      await me.send({ type: 'shareAs', text: ' Zoë ' });
      const { shareAsksName, share, name } = me.screen.records;
      assert.deepEqual([shareAsksName, makerOf({ text: share }).name, name], [false, 'Zoë', 'Zoë']);
    });

    it('does without a name, and does not ask again', async () => {
      const first = makerOf(await me.play(TODAY, LOW, ''));
      await me.restart();
      const second = makerOf(await me.play(island(26), LOW));
      assert.deepEqual(
        [me.screen.records.shareAsksName, second.name, second.player],
        [false, null, first.player],
      );
    });

    it('keeps one ID through an export, a sync, an uninstall and Clear Records', async () => {
      const { player } = makerOf(await me.play(TODAY, LOW));
      const [imported, synced] = [startingOn(26), startingOn(26)];
      const later = await imported.play(island(26), LOW);
      assert.notEqual(makerOf(later).player, player);
      await imported.importFrom(me);
      await imported.paste(later);
      assert.deepEqual(await imported.names(), []);
      synced.machine.global.data[SYNCED_KEY] = me.machine.global.get(SYNCED_KEY);
      await synced.restart();
      me.machine.files.texts.clear();
      await me.restart();
      await me.insist('clearRecords');
      for (const member of [imported, synced, me])
        assert.equal(makerOf(await member.play(island(27), LOW)).player, player);
    });
  });

  describe('pasting', () => {
    const WEEK = [
      ...[18, 24, 25].flatMap((day) => [
        signedResult(island(day), 1, ANN),
        signedResult(island(day), 2, BOB),
      ]),
      signedResult({ kind: 'city', date: TODAY.date }, 3, BOB),
      released[8],
    ];

    it('counts every result, whatever its day or deal, and has its tab from the start', async () => {
      const tabs = async () => (await me.go('history'), me.snapshot.tabs.map(({ title }) => title));
      assert.ok((await tabs()).includes('Team'));
      await me.paste(...WEEK);
      assert.equal(me.said, 'Took 8 results from 3 players, over 3 days.');
      const { today, tables, otherDeals } = me.screen;
      assert.deepEqual(
        [today, tables, otherDeals].map((list) => list.map(({ title }) => title)),
        [
          ['Daily Island 2026-12-25 · Corner shops', 'Daily City 2026-12-25'],
          ['Daily Island', 'Daily City'],
          ['Classic 4×4'],
        ],
      );
    });

    it('pages to the weeks that have results', async () => {
      await me.paste(...WEEK, signedResult({ kind: 'island', date: '2026-03-01' }, 1, ANN));
      const mondays = [me.screen.monday];
      while (me.screen.earlier) mondays.push((await me.team(me.screen.earlier)).monday);
      while (me.screen.later) mondays.push((await me.team(me.screen.later)).monday);
      assert.deepEqual(mondays, ['2026-12-21', '2026-12-14', '2026-02-23', '2026-12-14', '2026-12-21']);
    });

    it('changes nothing the second time, however the text has been mangled', async () => {
      await me.paste(...WEEK);
      const [screen, lines] = [me.screen, me.machine.files.logLines.length];
      for (const mangle of [(text) => text, MANGLINGS.quoting, MANGLINGS['emoji short names']]) {
        await me.paste(...WEEK.map(({ text }) => ({ text: mangle(text) })));
        assert.match(me.said, /Nothing in it was new/);
        assert.deepEqual([me.screen, me.machine.files.logLines.length], [screen, lines]);
      }
    });

    it('starts and drops no game unasked', async () => {
      await me.start();
      await me.build(3);
      await me.go('menu');
      await me.paste(signedResult(TODAY, 1, ANN));
      assert.equal(me.screen.name, 'standings');
      await me.send('back');
      await me.paste({ text: formatCode({ rules: CLASSIC, seed: 1 }) });
      assert.equal(me.snapshot.question.title, 'Play this deal?');
      await me.answer(0);
      assert.equal(me.snapshot.question.title, 'Drop the unsaved moves?');
      await me.answer(null);
      await me.paste({ text: 'hello' });
      assert.match(me.said, /no game code/);
      assert.deepEqual(
        me.screen.running.map(({ label }) => label),
        ['Simp City, turn 4'],
      );
    });

    it('names a player by their latest result, and tells two with one name apart', async () => {
      await me.paste(signedResult(island(21), 1, { player: 1 }));
      assert.deepEqual(await me.names(), ['null 1']);
      await me.paste(signedResult(island(23), 1, { ...ANN, name: 'Eve' }));
      await me.paste(signedResult(island(21), 1, ANN), signedResult(island(24), 1, { player: 1 }));
      assert.deepEqual(await me.names(), ['Eve 3']);
      await me.paste(signedResult(island(23), 2, { ...BOB, name: 'EVE' }));
      assert.deepEqual(
        (await me.team()).players.map(({ who }) => who.tag),
        ['#1', '#2'],
      );
    });

    it('takes a name that was corrected on the same day, in whichever order the two come', async () => {
      const kit = startingOn(25);
      const wrong = await kit.play(TODAY, LOW, 'Kti');
      await kit.send({ type: 'shareAs', text: 'Kit' });
      const right = { text: kit.screen.records.share };
      for (const order of [
        [wrong, right],
        [right, wrong],
      ]) {
        const reader = startingOn(25);
        for (const result of order) await reader.paste(result);
        assert.deepEqual(await reader.names(), ['Kit 1']);
      }
    });

    it('gives a day that was played with and without its twist a column for each', async () => {
      await me.paste({ text: `Old: ${released[3].text}` }, signedResult(TODAY, LOW, ANN));
      const [{ columns, rows }] = me.screen.tables;
      assert.deepEqual([columns.length, rows.map(({ wins }) => wins)], [6, [1, 1]]);
    });
  });

  describe('standings', () => {
    it('let neither practice nor a second attempt win', async () => {
      const practice = signedResult(TODAY, HIGH, { name: 'Cy', player: 3, isPractice: true });
      const bobs = signedResult(TODAY, MIDDLE, BOB);
      await me.paste(practice, signedResult(TODAY, HIGH, ANN), signedResult(TODAY, LOW, ANN), bobs);
      assert.deepEqual(rowsOf(me.screen), ['1 Bob', '2 Ann', 'null Ann', 'null Cy']);
      await me.go('menu');
      assert.deepEqual(me.screen.team, { played: 3, toBeat: bobs.score });
      const own = await me.play(TODAY, SEEDS[6], 'Zoë');
      const { counted, own: row, best } = me.screen.records.rivals;
      assert.deepEqual([counted, row.place, best.score], [3, 1, bobs.score]);
      await me.go('menu');
      assert.deepEqual(me.screen.team, { played: 3, toBeat: null });
      const { tables, players, text } = await me.team();
      const { cells, wins } = tables[0].rows.find(({ who }) => who.name === 'Cy');
      assert.deepEqual([cells[4].isPractice, cells[4].place, wins], [true, null, 0]);
      assert.deepEqual(players.map(({ who, wins, losses }) => `${who.name} ${wins} ${losses}`).sort(), [
        'Ann 1 0',
        'Bob 1 0',
        'Cy 0 0',
      ]);
      assert.deepEqual(text.split('\n'), [
        'Simp City for VS Code',
        'Daily Island 2026-12-25 · Corner shops',
        `🥇 Zoë ${own.score} · 🥈 Bob ${bobs.score} · 🥉 Ann ${signedResult(TODAY, LOW).score}`,
        'Daily Island, week of 2026-12-21',
        '🏆 Zoë 1 win',
      ]);
    });

    it('set no score to beat by practice', async () => {
      await me.send({ type: 'playCode', text: signedResult(TODAY, HIGH, { ...ANN, isPractice: true }).text });
      assert.equal(me.screen.targets.toBeat, null);
    });

    for (const road of ['paste', 'import', 'sync']) {
      it(`count the lower of two machines’ scores for everyone, when it comes by ${road}`, async () => {
        const [other, ann] = [startingOn(25), startingOn(25)];
        await me.play({ ...TODAY, kind: 'city' }, LOW, 'Zoë');
        await other.importFrom(me);
        const [high, low] = [await me.play(TODAY, HIGH), await other.play(TODAY, LOW)];
        if (road === 'paste') await me.paste(low);
        if (road === 'import') await me.importFrom(other);
        if (road === 'sync') me.machine.global.data[SYNCED_KEY] = other.machine.global.get(SYNCED_KEY);
        await me.paste(signedResult(TODAY, MIDDLE, BOB));
        await ann.paste(high, low, signedResult(TODAY, MIDDLE, BOB));
        const [ours, theirs] = [await me.team(), await ann.team()].map(({ today }) =>
          today[0].rows.map(({ place, who, score }) => `${place} ${who.name} ${score}`),
        );
        assert.deepEqual(ours, theirs);
        assert.deepEqual(ours.slice(1), [`2 Zoë ${low.score}`, `null Zoë ${high.score}`]);
      });
    }

    it('are copied with every joint winner, a true count of the rest, and right-to-left names isolated', async () => {
      const names = ['A', 'B', 'C', 'D', 'E', 'F', 'سلمى'];
      await me.paste(
        ...Array.from({ length: 150 }, (_, at) =>
          signedResult(TODAY, at < 7 ? HIGH : LOW, { player: at + 1, name: names[at] }),
        ).reverse(),
      );
      const { score } = signedResult(TODAY, HIGH);
      const winners = names.with(6, '\u2068سلمى\u2069').map((name) => `🥇 ${name} ${score}`);
      assert.equal((await me.team()).text.split('\n')[2], [...winners, '143 more'].join(' · '));
    });

    it('send no city to the page until the deal is finished here', async () => {
      await me.paste(signedResult(TODAY, HIGH, ANN), signedResult(TODAY, LOW, BOB));
      const { route, rows } = me.screen;
      await me.insist({ type: 'mergePlayer', player: await me.keyOf('Ann'), into: 'self' });
      const open = () => me.send({ type: 'go', to: { ...route, rival: rows[1].id } });
      await open();
      const screens = me.messages
        .map(({ snapshot }) => snapshot.screen)
        .filter(({ name }) => name !== 'menu');
      assert.doesNotMatch(JSON.stringify(screens), /HSE|HWY|SHP|tiles/);
      await me.play(TODAY, LOW);
      const { picture } = me.screen.view;
      await open();
      assert.deepEqual(me.screen.cities, [picture, picture]);
    });
  });

  describe('corrections', () => {
    const [first, second, third, fourth] = [island(24), TODAY, TODAY, TODAY].map((day, seed) =>
      friendsResult(day, [1, LOW, MIDDLE, HIGH][seed]),
    );

    /** A row as the version that guessed senders stored it. */
    function storedAs(name, { text }, at) {
      const { deal, daily, score, moves, isPractice } = makerOf({ text });
      return JSON.stringify({
        kind: 'rival',
        id: `old${at}`,
        at,
        code: formatCode(deal),
        daily,
        name,
        score,
        moves,
        isPractice,
      });
    }
    const idOf = async ({ score }) => (await me.team()).today[0].rows.find((row) => row.score === score).id;

    it('repair what was stored wrongly, outlast pasting again, and travel with an export', async () => {
      const rows = [
        ['Nora', first],
        ['morning all', second],
        ['Nora', second],
        [null, second],
        ['Nora', third],
        ['9', fourth],
      ];
      me.machine.files.texts.set(
        'log/old.jsonl',
        rows.map(([name, result], at) => storedAs(name, result, at)).join('\n'),
      );
      await me.restart();
      await me.paste(signedResult(island(23), 1, ANN), signedResult(island(23), 2, BOB));
      assert.deepEqual(await me.names(), ['9 1', 'Ann 1', 'Bob 1', 'Nora 3', 'morning all 1']);

      await me.insist({
        type: 'mergePlayer',
        player: await me.keyOf('morning all'),
        into: await me.keyOf('Nora'),
      });
      await me.send({ type: 'nameResult', id: await idOf(third), text: 'Piet' });
      await me.insist({ type: 'removeResult', id: await idOf(fourth) });
      await me.insist({ type: 'mergePlayer', player: await me.keyOf('Nora'), into: await me.keyOf('Ann') });
      await me.send({ type: 'renamePlayer', player: await me.keyOf('Ann'), text: 'Ann N' });
      await me.insist({ type: 'removePlayer', player: await me.keyOf('Bob') });
      assert.deepEqual(await me.names(), ['Ann N 3', 'Piet 1']);

      const repaired = await me.team();
      const other = startingOn(25);
      await other.importFrom(me);
      for (const member of [me, other]) {
        const again = [first, second, third, fourth].map(({ text }) => ({ text: `Eve: ${text}` }));
        await member.paste(...again, signedResult(island(23), 2, BOB));
        assert.equal(
          member.said,
          'Took 3 results from 2 players, over 2 days. Results left out because you removed them: 2.',
        );
        assert.deepEqual(await member.team(), repaired);
      }
      const [nora, piet] = [1, 2].map((seed) => friendsResult(island(22), seed).text);
      await me.paste({ text: `Nora: ${nora}\nPiet: ${piet}` }, signedResult(island(22), 3, BOB));
      assert.deepEqual(await me.names(), ['Ann N 3', 'Bob 1', 'Piet 1', 'null 1', 'null 1']);
    });

    it('give a result to the player of that name, or the name to an ID that has none', async () => {
      const anonymous = signedResult(TODAY, HIGH, { player: 9 });
      await me.paste(
        signedResult(island(24), 1, ANN),
        second,
        anonymous,
        signedResult(island(24), 2, { player: 9 }),
      );
      await me.send({ type: 'nameResult', id: await idOf(second), text: 'Ann' });
      await me.send({ type: 'nameResult', id: await idOf(anonymous), text: 'Dee' });
      assert.deepEqual(await me.names(), ['Ann 2', 'Dee 2']);
    });

    it('make one player of a pair that two machines merged both ways', async () => {
      const other = startingOn(25);
      for (const [member, from, into] of [
        [me, 'Ann', 'Bob'],
        [other, 'Bob', 'Ann'],
      ]) {
        await member.paste(signedResult(island(24), 1, ANN), signedResult(TODAY, 2, BOB));
        await member.insist({
          type: 'mergePlayer',
          player: await member.keyOf(from),
          into: await member.keyOf(into),
        });
      }
      await me.importFrom(other);
      await other.importFrom(me);
      assert.equal((await me.names()).length, 1);
      assert.deepEqual(await me.names(), await other.names());
    });

    it('ask before what cannot be undone, and refuse what makes no sense', async () => {
      await me.paste(signedResult(TODAY, 1, ANN), signedResult(TODAY, 2, BOB));
      const [player, into, id] = [
        await me.keyOf('Ann'),
        await me.keyOf('Bob'),
        me.screen.today[0].rows[0].id,
      ];
      for (const type of ['mergePlayer', 'removePlayer', 'removeResult']) {
        await me.send({ type, player, into, id });
        assert.ok(me.snapshot.question);
        await me.answer(null);
      }
      for (const [intent, reason] of [
        [{ type: 'renamePlayer', player, text: ' ' }, /blank/],
        [{ type: 'nameResult', id, text: 'x'.repeat(21) }, /up to 20/],
        [{ type: 'mergePlayer', player, into: player }, /no longer/],
        [{ type: 'removePlayer', player: 'nobody' }, /no longer/],
        [{ type: 'removeResult', id: 'none' }, /no longer/],
      ]) {
        await me.send(intent);
        assert.match(me.said, reason);
      }
      assert.deepEqual(await me.names(), ['Ann 1', 'Bob 1']);
    });
  });
});
