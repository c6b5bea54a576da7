import assert from 'node:assert/strict';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { buildsIn } from '../../../src/engine/simp-city/advisor/position';
import { reviewGame } from '../../../src/engine/simp-city/coach/review';
import { CLASSIC } from '../../../src/engine/simp-city/rule-set';
import { TestWindow } from '../../support/window';

describe('the thinking worker', () => {
  let window, workers;
  beforeEach(async () => {
    window = new TestWindow();
    workers = window.workers;
    await window.start('connect-four');
  });

  it('starts on first use, is used again, and is released with the tab', async () => {
    assert.equal(workers.all.length, 0);
    for (const column of '45') {
      await window.move(column);
      await workers.answer('1');
    }
    assert.deepEqual(
      [window.screen.view.position, workers.all.length, workers.current.isAlive],
      ['4151', 1, true],
    );
    await window.send('close');
    assert.equal(workers.current.isAlive, false);
  });

  it('does no work while the tab is hidden, and takes it up again', async () => {
    await window.insist({ type: 'analyse', isOn: true });
    window.app.setVisible(false);
    await window.wait(1000);
    assert.deepEqual([workers.all.map(({ isAlive }) => isAlive), window.timers.size], [[false], 0]);
    window.app.setVisible(true);
    await nextTurn();
    await workers.answer('advice');
    assert.equal(window.screen.advice, 'advice');
  });

  it('sends the review of a 10×10 city in under 2 MB', async () => {
    // The size of a review does not depend on its ratings, and real ones would take half a minute.
    const advisor = {
      rate(position) {
        const builds = buildsIn(position).map((build) => ({ ...build, expected: 500 + build.square / 7 }));
        return {
          best: builds.reduce((best, build) => (build.expected > best.expected ? build : best)),
          builds,
        };
      },
      compare: () => ({ lead: { mean: 3, error: 0 }, byBuilding: [{ code: 'HSE', mean: 3, error: 0 }] }),
    };
    const large = new TestWindow();
    await large.start('simp-city', { ...CLASSIC, width: 10, height: 10 });
    await large.build();
    large.messages.splice(0, large.messages.length - 1);
    await large.send('review');
    const worker = large.workers.all.findLast(({ jobs }) => jobs.at(-1)?.kind === 'review');
    for (const value of reviewGame(advisor, worker.jobs.at(-1).finished)) {
      worker.receive({ type: 'update', value });
      await large.wait(1000);
    }
    worker.receive({ type: 'done' });
    await nextTurn();
    assert.equal(large.screen.review.progress, 1);
    assert.ok(JSON.stringify(large.messages.slice(1)).length < 2_000_000);
  });

  it('lets nobody move on the computer’s turn', async () => {
    await window.move('4', '5');
    assert.deepEqual(
      [window.screen.view.position, window.said],
      ['4', 'It is the computer’s turn. Wait for its move.'],
    );
  });

  it('is cancelled by moving on, and its late answer is dropped', async () => {
    await window.start();
    await window.insist('hint');
    await window.build(1);
    assert.equal(workers.current.isAlive, false);
    await workers.answer('late advice');
    assert.deepEqual([window.screen.advice, window.screen.thinking], [null, null]);
  });

  it('drops the computer’s move for a position that was undone', async () => {
    await window.move('4');
    await window.insist('undo');
    await workers.answer('1');
    assert.equal(window.screen.view.position, '');
  });

  it('can be stopped and set going again', async () => {
    await window.move('4');
    await window.send('stopThinking');
    assert.deepEqual(
      [workers.current.isAlive, window.screen.thinking, window.screen.isComputersTurn],
      [false, null, true],
    );
    await window.send('resumeThinking');
    await workers.answer('3');
    assert.equal(window.screen.view.position, '43');
  });

  it('is replaced quietly after one crash, and owns up after a second', async () => {
    await window.move('4');
    for (const workersStarted of [2, 2]) {
      workers.current.receive({ type: 'failed', details: 'out of memory' });
      await nextTurn();
      assert.equal(workers.all.length, workersStarted);
    }
    assert.match(window.said, /stopped unexpectedly/);
    assert.deepEqual(window.errors, ['out of memory', 'out of memory']);
    await window.send('resumeThinking');
    await workers.answer('3');
    assert.equal(window.screen.view.position, '43');
  });

  it('answers an intent whose handler throws, logs the cause and tells the player plainly', async () => {
    const broken = new TestWindow({ closePanel: () => assert.fail('no panel') });
    await broken.send('close');
    assert.equal(broken.messages.filter(({ serial }) => serial).length, 1);
    assert.match(broken.errors[0], /no panel/);
    assert.match(broken.problems[0], /^Something went wrong/);
  });
});
