import assert from 'node:assert/strict';
import { hashOf } from '../../../src/extension/storage/json';
import { TestWindow } from '../../support/window';

describe('History', () => {
  const history = (window, place = {}) => window.send({ type: 'go', to: { name: 'history', ...place } });

  async function win(window) {
    await window.nearlyWin();
    await window.move('1');
  }

  async function openNewest(window) {
    await history(window);
    await window.send({ type: 'openResult', id: window.screen.rows[0].id });
  }

  it('pages 10,000 games, newest first, in small messages', async () => {
    const window = new TestWindow();
    await win(window);
    await window.start();
    await window.build();
    const { score } = window.screen.view;
    await window.send('exportRecords');
    await window.wait(10);
    const [heading, ...lines] = window.file.trim().split('\n');
    const won = JSON.parse(lines.find((line) => line.includes('"result"') && line.includes('connect-four')));
    const older = Array.from({ length: 9998 }, (_, at) => JSON.stringify({ ...won, id: `old-${at}`, at }));
    const body = [...lines, ...older].join('\n');
    window.file = `${JSON.stringify({ ...JSON.parse(heading), hash: hashOf(body) })}\n${body}`;
    await window.insist('importRecords');
    await window.wait(10);

    await history(window);
    const { total, pages, rows } = window.screen;
    assert.deepEqual([total, pages], [10_000, 1112]);
    assert.deepEqual(
      rows.slice(0, 2).map(({ result, details }) => `${result}, ${details}`),
      [`Score ${score}, Classic 4×4`, 'Won, Against Easy'],
    );
    assert.equal(rows[2].id, 'old-9997');
    assert.ok(JSON.stringify(window.messages.at(-1)).length < 3000);
    await history(window, { page: 5000 });
    assert.deepEqual([window.screen.page, window.screen.rows.map(({ id }) => id)], [1111, ['old-0']]);
    await history(window, { only: 'simp-city' });
    assert.equal(window.screen.total, 1);
  });

  it('leaves the running game of that kind alone, whatever is asked of the finished one', async () => {
    const window = new TestWindow();
    await win(window);
    await window.nearlyWin();
    const running = window.screen;
    for (const intent of [
      'undo',
      'redo',
      'hint',
      'save',
      'review',
      'exit',
      { type: 'move', text: '1' },
      { type: 'analyse', isOn: true },
      { type: 'setLevel', level: 'hard' },
    ]) {
      await openNewest(window);
      const { view } = window.screen;
      assert.deepEqual(window.screen.outcome, { kind: 'win', winner: 0 });
      assert.match(window.status.game.status, /Move 7/);
      await window.insist(intent);
      if (intent !== 'exit') assert.deepEqual([window.screen.view, window.screen.practice], [view, null]);
      await window.send('resume');
      assert.deepEqual(window.screen, running);
    }
    await window.restart();
    assert.deepEqual(window.screen, running);
    assert.deepEqual(window.errors, []);
  });

  it('asks before a retry drops the running game, and comes back to its page after the rules', async () => {
    const window = new TestWindow();
    await win(window);
    await window.nearlyWin();
    await openNewest(window);
    const { id } = window.screen;
    await window.send('help');
    await window.send('back');
    assert.deepEqual([window.screen.id, window.screen.wayBack], [id, 'history']);
    await window.send({ type: 'retry', moves: 2 });
    assert.match(window.snapshot.question.title, /unsaved moves/);
    await window.answer(0);
    assert.deepEqual([window.screen.view.position, window.screen.past], ['12', null]);
  });

  it('is on the same screen, with the same way back, after the page is put away and shown', async () => {
    const window = new TestWindow();
    await win(window);
    await openNewest(window);
    const { id } = window.screen;
    await window.send('help');
    await window.send('close');
    window.app.restored();
    await window.finish(window.app.receive({ type: 'ready' }));
    assert.equal(window.screen.name, 'help');
    await window.send('back');
    assert.deepEqual([window.screen.id, window.screen.wayBack], [id, 'history']);
    await window.send('back');
    assert.equal(window.screen.opened, id);
  });

  it('refuses a game that is gone', async () => {
    const window = new TestWindow();
    await window.send({ type: 'openResult', id: 'gone' });
    assert.equal(window.said, 'That game is no longer in the records.');
  });

  it('suggests a level at the end of a run, but not in History or after practice', async () => {
    const window = new TestWindow();
    const suggestions = [];
    for (let game = 0; game < 3; game++) {
      await win(window);
      suggestions.push(window.screen.suggestion?.level);
    }
    assert.deepEqual(suggestions, [undefined, undefined, 'medium']);
    await openNewest(window);
    assert.equal(window.screen.suggestion, null);
    await window.send({ type: 'retry', moves: 6 });
    await window.move('1');
    assert.deepEqual([window.screen.outcome.kind, window.screen.suggestion], ['win', null]);
  });
});
