// Export Records and Import Records.
import assert from 'node:assert/strict';
import { hashOf } from '../../../src/extension/storage/json';
import { playedOnce, scoresOf } from '../../support/scores';

describe('Export Records and Import Records', () => {
  let home, away;
  beforeEach(async () => {
    home = await playedOnce({ type: 'daily' });
    await home.send({ type: 'name', text: 'Zoë' });
    await home.nearlyWin();
    await home.move('1');
    await home.send('exportRecords');
    away = await playedOnce();
    away.file = home.file;
  });

  it('merges everything, and doing it twice changes nothing', async () => {
    await away.insist('importRecords');
    assert.equal(away.said, 'Records imported: 2 new games.');
    const lines = away.machine.files.logLines;
    await away.restart();
    await away.insist('importRecords');
    assert.match(away.said, /^Nothing new/);
    assert.deepEqual(away.machine.files.logLines, lines);
    const { highScores, statistics, daily } = await scoresOf(away);
    assert.deepEqual([statistics.games, daily.streak, await away.wins()], [2, 1, 1]);
    assert.ok(highScores.some(({ name }) => name === 'Zoë'));
    assert.equal((await scoresOf(away)).lastName, 'Zoë');
  });

  describe('with another player ID', () => {
    const ownIds = (window) => window.machine.files.entries('own-id').length;
    beforeEach(() => away.send('importRecords'));

    it('asks whose they are, and changes nothing until it knows', async () => {
      assert.match(away.snapshot.question.title, /^Whose records are these\?.*Zoë/);
      await away.answer(null);
      assert.deepEqual([ownIds(away), await away.wins()], [1, 0]);
    });

    it('takes only a teammate’s daily results, into the team’s table', async () => {
      await away.answer(1);
      assert.deepEqual(
        away.screen.rows.map(({ who }) => [who.name, who.isOwn]),
        [['Zoë', false]],
      );
      assert.deepEqual([ownIds(away), await away.wins(), (await scoresOf(away)).lastName], [1, 0, '']);
    });

    it('asks only once if they are the player’s', async () => {
      await away.answer(0);
      await away.send('importRecords');
      assert.deepEqual([ownIds(away), away.snapshot.question], [2, null]);
    });
  });

  const edits = {
    'a byte-order mark and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    'blank lines': (text) => `\n${text.replaceAll('\n', '\n\n')}`,
    'spaces around its lines': (text) => text.replaceAll('\n', ' \t\n  '),
  };
  for (const [what, edit] of Object.entries(edits)) {
    it(`reads a file with ${what} the same`, async () => {
      away.file = edit(home.file);
      await away.insist('importRecords');
      assert.equal(away.said, 'Records imported: 2 new games.');
    });
  }

  it('refuses an enormous file at its first bad line, and parses no more', async () => {
    const heading = home.file.slice(0, home.file.indexOf('\n') + 1);
    const { parse } = JSON;
    let parsed = 0;
    JSON.parse = (text) => ((parsed += text.length), parse(text));
    try {
      for (const junk of ['1\n'.repeat(2_000_000), '['.repeat(4_000_000)])
        for (const [start, message] of [
          ['', /not made by Export/],
          [heading, /damaged at line 2/],
        ]) {
          away.file = start + junk;
          await away.insist('importRecords');
          assert.match(away.said, message);
        }
    } finally {
      JSON.parse = parse;
    }
    assert.ok(parsed < 10_000, `${parsed} characters were parsed.`);
  });

  it('says what an export may lack where a tab cannot see the files of others', async () => {
    assert.match(home.said, /^Records exported, as a download called simp-city-records-[\d-]{10}\.jsonl\.$/);
    const tab = await home.another({ seesOtherWindows: false });
    await tab.send('exportRecords');
    assert.match(
      tab.said,
      /^Records exported, as a download called simp-city-records-[\d-]{10}\.jsonl\. The file lacks any games finished in other browser tabs/,
    );
  });

  it('ranks one attempt at a day that was played on both machines', async () => {
    await away.send('daily');
    await away.build();
    await away.insist('importRecords');
    assert.equal((await scoresOf(away)).statistics.games, 2);
  });

  it('brings back what was cleared, and carries no clearing to another machine', async () => {
    home.machine.time += 60_000;
    await home.insist('clearRecords');
    await home.insist('importRecords');
    await home.restart();
    assert.equal(await home.wins(), 1);
    await home.send('exportRecords');
    away.file = home.file;
    await away.insist('importRecords');
    assert.equal((await scoresOf(away)).statistics.games, 2);
    await home.insist('clearRecords');
    assert.equal(await home.wins(), 0);
  });

  const resealed = (text) => {
    const body = text.trim().split('\n').slice(1).join('\n');
    return `${JSON.stringify({ format: 'simp-city-records', version: 2, hash: hashOf(body) })}\n${body}`;
  };
  const spoilers = {
    'cut short': [(text) => text.split('\n').slice(0, -2).join('\n'), /damaged/],
    'with one move changed': [(text) => text.replace('"1","2"', '"3","2"'), /damaged/],
    'with an impossible score': [
      (text) => resealed(text.replace(/"score":\d+/, '"score":-1')),
      /damaged at line 3/,
    ],
    'of another program': [() => '{"name":"left-pad"}', /not made by Export Records/],
    'that is empty': [() => '', /not made by Export Records/],
    'of a newer version': [(text) => text.replace('"version":2', '"version":3'), /newer Simp City/],
  };
  for (const [what, [spoil, message]] of Object.entries(spoilers)) {
    it(`refuses a file ${what}, and changes nothing`, async () => {
      const lines = away.machine.files.logLines;
      away.file = spoil(home.file);
      await away.insist('importRecords');
      assert.match(away.said, message);
      await away.wait(5000);
      assert.deepEqual([away.machine.files.logLines, await away.wins()], [lines, 0]);
    });
  }
});
