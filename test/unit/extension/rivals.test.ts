// Results and chats that are entered in Play from code.
import assert from 'node:assert/strict';
import { formatCode } from '../../../src/engine/simp-city/sharing/code';
import { dailyDeal } from '../../../src/engine/simp-city/daily';
import { friendsResult, signedResult } from '../../support/cities';
import { TestWindow } from '../../support/window';

const TODAYS = { kind: 'island', date: '2026-12-25' };
const [ANN, BOB, CY] = ['Ann', '<b>Bob</b>', 'Cy'].map((name, at) =>
  signedResult(TODAYS, at + 1, { name, player: at + 1 }),
);
const CHAT = `[09:14] Ann: ${ANN.text}\n[09:20] <b>Bob</b>: ${BOB.text}\n[09:21] Cy: ${CY.text.slice(0, -2)}`;

describe('rivals', () => {
  let window;
  const paste = (text) => window.send({ type: 'playCode', text });
  const rows = () => window.screen.rows.map(({ who, score }) => `${who.isOwn ? 'me' : who.name} ${score}`);
  beforeEach(() => (window = new TestWindow()));

  it('open today’s daily as the ranked attempt, with the score that their moves make and no city until the end', async () => {
    await paste(ANN.text.replace(`Score ${ANN.score}`, 'Score 999'));
    const { origin, practice, targets } = window.screen;
    assert.deepEqual([origin.kind, practice, targets.toBeat], ['daily', null, ANN.score]);
    await window.build();
    const { counted, best } = window.screen.records.rivals;
    assert.deepEqual([counted, best.score], [2, ANN.score]);
    const before = window.messages.filter(({ snapshot }) => !snapshot.screen.outcome);
    assert.ok(before.every(({ snapshot }) => !snapshot.screen.records));
  });

  it('join an attempt that is running, and leave it ranked', async () => {
    await window.send({ type: 'daily', kind: 'island' });
    await window.build(4);
    await paste(BOB.text);
    const { view, practice, targets } = window.screen;
    assert.deepEqual([view.turn, practice, targets.toBeat], [5, null, BOB.score]);
  });

  it('start a past day as practice', async () => {
    const old = friendsResult({ kind: 'city', date: '2026-03-01' }, 1);
    await paste(old.text);
    const { origin, targets } = window.screen;
    assert.deepEqual([origin, targets.toBeat], [{ kind: 'archive', date: '2026-03-01' }, old.score]);
  });

  it('give standings from a chat, name its bad code, and keep them with the result', async () => {
    await paste(ANN.text);
    await paste(CHAT);
    assert.match(window.said, /Cy’s code SC4-/);
    assert.deepEqual(rows().sort(), [`<b>Bob</b> ${BOB.score}`, `Ann ${ANN.score}`]);
    assert.equal(window.screen.cities, null);
    const { route } = window.screen;
    await paste(route.code);
    assert.deepEqual(
      [window.screen.practice, window.screen.targets.toBeat],
      [null, Math.max(ANN.score, BOB.score)],
    );
    await window.build();
    const { score, picture } = window.screen.view;
    await window.send('stopThinking');
    await paste(`Me: ${window.screen.records.share}\n${CHAT}`);
    await window.restart();
    await window.send({ type: 'go', to: route });
    assert.deepEqual(rows().sort(), [`<b>Bob</b> ${BOB.score}`, `Ann ${ANN.score}`, `me ${score}`]);
    const scores = window.screen.rows.map((row) => row.score);
    assert.deepEqual(
      scores,
      scores.toSorted((one, other) => other - one),
    );
    assert.deepEqual(window.screen.cities[0], picture);

    await window.send({ type: 'openResult', id: window.screen.rows.find(({ who }) => who.isOwn).id });
    for (const name of ['standings', 'game', 'menu']) {
      await window.send('back');
      assert.equal(window.screen.name, name);
    }
  });

  it('take shared text in the released form, and today’s as the ranked attempt', async () => {
    const code = formatCode(dailyDeal({ kind: 'city', date: TODAYS.date }));
    await paste(`Simp City · Classic 4×4 · Score 54\nHSE BCH\nPlay this deal: ${code}`);
    const { origin, practice, targets } = window.screen;
    assert.deepEqual([origin.kind, practice, targets.toBeat], ['daily', null, null]);
  });
});
