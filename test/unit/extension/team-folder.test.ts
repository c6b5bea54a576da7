// The team folder: what is written there, what is read, and folders that fail.
import assert from 'node:assert/strict';
import { LONGEST_CHAT, parseChat } from '../../../src/engine/simp-city/sharing/chat';
import { signedResult } from '../../support/cities';
import { MemoryFolder, startingOn } from '../../support/team';

const TODAY = { kind: 'island', date: '2026-12-25' };
const [ANN, BOB] = ['Ann', 'Bob'].map((name, at) => signedResult(TODAY, at, { name, player: at + 1 }).text);

describe('the team folder', () => {
  let me, folder;
  beforeEach(() => {
    me = startingOn(25);
    me.teamFolder = folder = new MemoryFolder();
  });
  afterEach(() => assert.deepEqual(me.errors, []));

  it('says what it writes before it is chosen, and can be given up', async () => {
    [me.folderToChoose, me.teamFolder] = [folder, undefined];
    await me.play(TODAY, 1, 'Zoë');
    await me.send('chooseTeamFolder');
    assert.match(me.snapshot.question.text, /one small text file.*your name/);
    assert.equal(folder.writes, 0);
    await me.answer(0);
    assert.deepEqual([(await me.team()).folder.state, folder.writes], ['ready', 1]);
    await me.send('chooseTeamFolder');
    await me.answer(1);
    assert.equal(me.screen.folder, undefined);
  });

  it('says so too when the setting was typed in', async () => {
    await me.go('menu');
    assert.match(me.said, /one small text file/);
  });

  it('has one file for all windows of an installation, and another for the player’s other machine', async () => {
    const { score } = await me.play(TODAY, 1, 'Zoë');
    const window = await me.another();
    window.teamFolder = folder;
    const { writes } = folder;
    await window.go('team');
    await me.restart();
    await me.team();
    assert.deepEqual([folder.texts.size, folder.writes], [1, writes]);
    const [{ name, score: written }] = parseChat([...folder.texts.values()][0]).value.results;
    assert.deepEqual([name, written], ['Zoë', score]);

    const laptop = startingOn(25);
    await laptop.importFrom(me);
    laptop.teamFolder = folder;
    assert.deepEqual([await laptop.names(), folder.texts.size], [[], 2]);
  });

  it('passes on a corrected name', async () => {
    const reader = startingOn(25);
    reader.teamFolder = folder;
    await me.play(TODAY, 1, 'Kti');
    assert.deepEqual(await reader.names(), ['Kti 1']);
    await me.team();
    await me.send({ type: 'shareAs', text: 'Kit' });
    assert.deepEqual(await reader.names(), ['Kit 1']);
  });

  it('is read on the menu and at an ending, and left alone during a game', async () => {
    folder.texts.set('ann.txt', ANN);
    await me.go('menu');
    assert.equal(me.screen.team.played, 1);
    await me.send({ type: 'daily', ...TODAY });
    folder.texts.set('bob.txt', BOB);
    folder.before = (operation) => me.errors.push(operation);
    await me.build(3);
    await me.wait(60_000);
    folder.before = () => {};
    await me.build();
    assert.equal(me.screen.records.rivals.counted, 3);
  });

  it('takes what it can from bad files, and changes none of them', async () => {
    const files = {
      'cut.txt': `${ANN}\n${BOB.slice(0, -3)}`,
      'huge.txt': BOB.padEnd(LONGEST_CHAT + 1),
      'locked.txt': BOB,
      'notes.md': BOB,
      'stuck.txt': BOB,
    };
    folder.texts = new Map(Object.entries(files));
    folder.before = (_, name) =>
      name === 'locked.txt'
        ? Promise.reject(new Error('EBUSY'))
        : name === 'stuck.txt' && new Promise(() => {});
    await me.team();
    await me.wait(4000);
    assert.deepEqual([me.screen.players.length, me.screen.folder.unread], [1, 4]);
    assert.deepEqual(Object.fromEntries(folder.texts), files);
  });

  const refuse = (refused) => (operation) => operation === refused && Promise.reject(new Error('EACCES'));
  for (const [state, before, players] of [
    ['missing', refuse('list'), 0],
    ['read-only', refuse('write'), 1],
    ['slow', () => new Promise(() => {}), 0],
  ]) {
    it(`delays nothing when it is ${state}, and says so`, async () => {
      folder.texts.set('ann.txt', ANN);
      folder.before = before;
      const started = me.machine.time + 3 * 3_600_000;
      await me.play(TODAY, 1);
      await me.team();
      assert.ok(me.machine.time - started < 1000, 'No timer had to fire.');
      await me.wait(4000);
      assert.deepEqual([me.screen.folder.state, me.screen.players.length, me.problems], [state, players, []]);
    });
  }
});
