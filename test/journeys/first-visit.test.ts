// A newcomer's first minutes with the package, from the palette: a lesson, today's island, and its draws face up.
import assert from 'node:assert/strict';
import { dailyDeal, dailyIsland } from '../../src/engine/simp-city/daily';
import { playedOut, typed } from '../support/cities';
import { TODAY } from '../support/player';
import { useEditor } from './player';

describe('a first visit', () => {
  const player = useEditor();
  const toCome = () => player.ui.getByRole('list', { name: 'to come' });

  it('plays a lesson, the Daily Island and a face-up game', async () => {
    await player.open('Lessons', /0 of \d+ solved/);
    await player.press('Enter');
    await player.sees('First Landing');
    await toCome().waitFor();
    await player.type('1b1\n1b2\n1a2\n2c2\n');
    await player.sees('Solved!');

    const moves = playedOut(dailyDeal({ kind: 'island', date: TODAY }), 9);
    await player.open('Daily Island', `${dailyIsland(TODAY).name} · `);
    await player.sees(`Turn 1 of ${moves.length}`);
    assert.equal(await toCome().count(), 0);
    await player.type(typed(moves));
    const [, score] = /final score of (\d+)/.exec(await player.sees(/City complete.*final score of \d+/));
    await player.sees(/Par \d+/);
    const [, best] = /These draws allowed (\d+)/.exec(await player.sees(/These draws allowed \d+/));

    await player.button('face up').click();
    await player.sees(`Turn 1 of ${moves.length}`);
    await player.reads(toCome(), new RegExp(`Turn ${moves.length}: `));
    await player.hasKeyboard();
    await player.type(typed(moves));
    await player.sees(new RegExp(`${best - score} points short Score ${score} `));
  });
});
