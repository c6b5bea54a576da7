// The best city, face-up games and lessons in the host.
import assert from 'node:assert/strict';
import { faceUpHint } from '../../../src/engine/simp-city/face-up/hint';
import { simpCity } from '../../../src/engine/simp-city/game';
import { formatSquare } from '../../../src/engine/grid';
import { FIRST_STEPS, LESSONS, lessonOnTwist } from '../../../src/engine/simp-city/lessons';
import { seededRandom } from '../../../src/engine/random';
import { dailyDeal } from '../../../src/engine/simp-city/daily';
import { playAtRandom } from '../../../tools/bench/random-game';
import { TestWindow } from '../../support/window';

const ISLAND = { type: 'daily', kind: 'island' };

/** Asks for a hint, and has the real function answer it. */
async function hint(window) {
  await window.send('hint');
  await window.workers.answer(faceUpHint(window.workers.current.jobs.at(-1).finished));
  return window.screen.faceUp.hint;
}

async function followHints(window) {
  while (!window.screen.outcome) {
    const { building, square } = (await hint(window)).build;
    await window.move(`${building} ${formatSquare(window.screen.view.picture, square)}`);
  }
}

describe('the best city of a daily', () => {
  const { rules, seed } = dailyDeal({ kind: 'island', date: '2026-12-25' });
  const random = seededRandom(1);
  const [top, best] = Array.from({ length: 200 }, () => playAtRandom(simpCity, 'x', random, rules, seed))
    .map(({ record, state }) => ({ total: simpCity.outcome(state).score, moves: record.moves }))
    .sort((one, other) => other.total - one.total)
    .filter(({ total }, at, all) => total !== all[at - 1]?.total);
  let window, daily;
  const today = async () => (await window.go('menu'), window.screen.today.island);

  beforeEach(async () => {
    window = new TestWindow();
    await window.start();
    await window.build(2);
    await window.send('save');
    await window.send(ISLAND);
    for (const answer of [{ par: 40 }, best])
      await window.workers.answer(answer, window.workers.background[0]);
    await window.build();
    daily = window.screen;
  });

  it('is found while the game is played, and is told only at its end', () => {
    assert.equal(daily.records.best.total, best.total);
    const before = window.messages.filter(({ snapshot }) => !snapshot.screen.outcome);
    assert.doesNotMatch(JSON.stringify(before), RegExp(`"total":${best.total}\\b|toCome|${best.moves[5]}`));
  });

  it('cannot be shown or played face up from a game that is not over', async () => {
    await window.go('game', 'simp-city');
    await window.send('faceUp');
    assert.equal(window.said, 'A deal can be replayed once its game is over.');
    await window.send({ type: 'go', to: { name: 'best-city', step: 0 } });
    assert.equal(window.screen.name, 'menu');
  });

  it('is played face up with every offer in view and free undo, and touches no result, save or running game', async () => {
    const stored = structuredClone([
      window.workspace.data['running.simp-city'],
      window.workspace.data['saved.simp-city'],
    ]);
    await window.send('faceUp');
    const { view, faceUp } = window.screen;
    const offers = [view.offers, ...faceUp.toCome.map((turn) => turn.offers)].flat().map(({ code }) => code);
    assert.deepEqual([offers, faceUp.aim], [simpCity.deal(rules, seed).draws, best.total]);
    await window.build(3);
    for (const intent of ['undo', 'save', 'exit']) {
      await window.send(intent);
      assert.equal(window.snapshot.question, null);
    }
    await window.restart();
    await window.send(ISLAND);
    await window.send('faceUp');
    assert.equal(window.screen.view.turn, 3);
    await window.build();
    assert.deepEqual(
      [window.workspace.data['running.simp-city'], window.workspace.data['saved.simp-city']],
      stored,
    );
    assert.deepEqual(await today(), {
      ...(await today()),
      score: daily.view.score,
      isPractice: false,
      hasMedal: false,
    });
  });

  it('earns that day a medal when it is reached, which a later find does not take away', async () => {
    await window.send('faceUp');
    await window.build(2);
    assert.match((await hint(window)).text, /Undo [12] moves? to follow it/);
    for (const intent of ['undo', 'undo']) await window.send(intent);
    await followHints(window);
    assert.deepEqual([window.screen.view.score, window.screen.faceUp.aim], [best.total, best.total]);
    assert.equal((await today()).hasMedal, true);

    await window.send(ISLAND);
    await window.send('faceUp');
    await window.move(...top.moves);
    assert.ok(window.screen.view.score > window.screen.faceUp.aim);
    await window.send(ISLAND);
    assert.deepEqual([window.screen.records.best.total, (await today()).hasMedal], [top.total, true]);
  });

  it('is shown move by move, and Back returns to the game', async () => {
    await window.send('faceUp');
    for (const step of [0, 1, 99]) await window.send({ type: 'go', to: { name: 'best-city', step } });
    assert.deepEqual([window.screen.step, window.screen.view.score], [best.moves.length, best.total]);
    await window.send('back');
    assert.deepEqual([window.screen.view.turn, (await today()).hasMedal], [1, false]);
  });
});

describe('lessons', () => {
  let window;
  const solved = async () => {
    await window.go('lessons');
    return window.screen.groups.flatMap(({ lessons }) => lessons).filter(({ isSolved }) => isSolved);
  };
  const menu = async () => (await window.go('menu'), window.screen.lessons);
  async function solve({ id }) {
    await window.send({ type: 'lesson', id });
    await followHints(window);
  }
  beforeEach(() => (window = new TestWindow()));

  it('lead the menu until the first three are solved, and each leads to the next', async () => {
    for (const [index, lesson] of FIRST_STEPS.entries()) {
      assert.equal((await menu()).first.id, lesson.id);
      await solve(lesson);
      const { next, endsFirstSteps } = window.screen.faceUp.lesson;
      assert.deepEqual([next.id, endsFirstSteps], [LESSONS[index + 1].id, index === 2]);
    }
    assert.equal((await menu()).first, null);
  });

  it('no longer lead it once anything else has been finished', async () => {
    await window.nearlyWin();
    await window.move('1');
    assert.equal((await menu()).first, null);
  });

  it('are offered for the day’s twist until solved', async () => {
    const lesson = lessonOnTwist('corner-shops');
    assert.equal((await menu()).forTwist.id, lesson.id);
    await solve({ id: 'corner-shops' });
    assert.equal((await menu()).forTwist, null);
  });

  it('are not solved by falling short, and can be tried again with no question', async () => {
    await window.send({ type: 'lesson', id: FIRST_STEPS[1].id });
    await window.build();
    assert.ok(window.screen.view.score < window.screen.faceUp.aim);
    await window.send('undo');
    assert.match((await hint(window)).text, /out of reach/);
    await window.send({ type: 'lesson', id: 'water' });
    assert.equal(window.snapshot.question, null);
    await window.send('back');
    assert.deepEqual([window.screen.name, await solved()], ['lessons', []]);
  });

  it('are records, which an export and a reinstall keep with their cities, and are not in History', async () => {
    await solve(FIRST_STEPS[0]);
    const { picture } = window.screen.view;
    await window.reinstall();
    assert.deepEqual((await solved())[0].picture, picture);
    await window.go('history');
    assert.equal(window.screen.total, 0);
    await window.send('exportRecords');
    assert.match(window.file, /"kind":"solved-lesson"/);
  });
});
