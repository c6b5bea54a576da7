// Twists in the host: the Daily Island's, how they are stored, and attempts and results from before there were any.
import assert from 'node:assert/strict';
import { dailyIsland } from '../../../src/engine/simp-city/daily';
import { simpCity } from '../../../src/engine/simp-city/game';
import { withoutTwist } from '../../../src/engine/simp-city/rule-set';
import { formatCode } from '../../../src/engine/simp-city/sharing/code';
import released from '../../fixtures/islands.json';
import { MemoryMemento } from '../../support/storage';
import { TestWindow } from '../../support/window';

const TODAY = '2026-12-25';
const ISLAND = { type: 'daily', kind: 'island' };
/** A result for today's island, from before there were twists. */
const [OLD_RESULT] = released.results;
const paste = (text) => ({ type: 'playCode', text });

describe('twists in the host', () => {
  let window;
  const twistOnShow = () => window.screen.view.twist?.id;
  beforeEach(async () => {
    window = new TestWindow();
    await window.go('menu');
  });

  it('gives the Daily Island a twist, and the Daily City none', async () => {
    assert.equal(window.screen.today.twist.name, 'Corner shops');
    await window.send(ISLAND);
    assert.equal(twistOnShow(), 'corner-shops');
    await window.send('daily');
    assert.equal(twistOnShow(), undefined);
  });

  it('starts a named or a random island under a twist', async () => {
    for (const preset of ['star-fort', undefined]) {
      await window.insist({ type: 'island', preset, twist: 'plazas' });
      assert.equal(twistOnShow(), 'plazas');
    }
    await window.insist({ type: 'island', preset: 'garden-lake', twist: 'plazas' });
    assert.match(window.said, /buildings in play/);
  });

  it('keeps a game with a twist in a table of its own', async () => {
    for (const twist of [undefined, 'north-south']) {
      await window.start('simp-city', { ...simpCity.defaultOptions, ...(twist && { twist }) });
      await window.build();
    }
    const { score } = window.screen.view;
    await window.restart();
    await window.send({ type: 'go', to: { name: 'scores', ruleSet: '4x4:BCH,FAC,HSE,SHP,HWY:north-south' } });
    assert.deepEqual([window.screen.ruleSets.length, window.screen.highScores[0].score], [2, score]);
  });

  it('keeps an attempt that was begun without a twist as the day’s attempt', async () => {
    const { rules, seed } = dailyIsland(TODAY);
    const options = withoutTwist(rules);
    const workspace = new MemoryMemento();
    await workspace.update('running.simp-city', {
      version: 1,
      id: 'begun',
      game: 'simp-city',
      options,
      origin: { kind: 'daily', date: TODAY },
      setup: simpCity.deal(options, seed),
      moves: OLD_RESULT.moves.split(', ').slice(0, 3),
      undone: [],
    });
    window = await window.another({ workspace });
    await window.go('menu');
    assert.deepEqual([window.screen.today.twist, window.screen.today.runningTurns.island], [null, 4]);
    await window.send(paste(OLD_RESULT.code));
    assert.deepEqual([window.screen.id, window.screen.targets.toBeat], ['begun', OLD_RESULT.score]);
    await window.move(...OLD_RESULT.moves.split(', ').slice(3));
    assert.deepEqual([window.screen.view.score, window.screen.practice], [OLD_RESULT.score, null]);
    await window.go('menu');
    await window.send(ISLAND);
    assert.deepEqual([window.screen.view.score, twistOnShow()], [OLD_RESULT.score, undefined]);
  });

  const { rules, seed } = dailyIsland(TODAY);
  for (const [what, text] of [
    ['a released result', OLD_RESULT.code],
    ['a released code', OLD_RESULT.dealCode],
    ['a code with another twist', formatCode({ rules: { ...rules, twist: 'plazas' }, seed })],
  ]) {
    it(`asks before ${what} for today shows the day’s draws`, async () => {
      await window.send(paste(text));
      assert.match(window.snapshot.question.text, /draws of today’s Daily Island/);
      assert.equal(window.screen.name, 'menu');
      await window.send(ISLAND);
      await window.build(1);
      assert.deepEqual(
        [twistOnShow(), window.screen.practice, window.screen.targets.toBeat],
        ['corner-shops', null, null],
      );
    });
  }

  it('plays a released result without a twist if the player agrees, and the daily is then practice', async () => {
    await window.insist(paste(OLD_RESULT.code));
    assert.deepEqual([twistOnShow(), window.screen.targets.toBeat], [undefined, OLD_RESULT.score]);
    await window.send(ISLAND);
    assert.equal(twistOnShow(), 'corner-shops');
    assert.notEqual(window.screen.practice, null);
  });

  it('does not ask once the day’s attempt is over', async () => {
    await window.send(ISLAND);
    await window.build();
    await window.send(paste(OLD_RESULT.code));
    assert.deepEqual(
      [window.snapshot.question, window.screen.view.turn, twistOnShow()],
      [null, 1, undefined],
    );
    await window.build(1);
    await window.go('menu');
    assert.equal(window.screen.today.island.isPractice, false);
  });
});
