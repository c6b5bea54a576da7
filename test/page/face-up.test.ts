// Lessons and face-up games, as a player meets them.
import assert from 'node:assert/strict';
import { LESSONS } from '../../src/engine/simp-city/lessons';
import { eventually } from '../support/eventually';
import { DAILY_ISLAND, greedyBuilds, MENU } from './harness/games';
import { usePage, WHOLE_PANE } from './harness/player';

const PANES = [[300, 420], [480, 300], [300, 700], [509, 409], [900, 520], WHOLE_PANE];

describe('face up', () => {
  const player = usePage({ time: '2026-12-30T12:00Z' });
  const toCome = () => player.ui.getByRole('list', { name: /to come/ }).getByRole('listitem');

  async function fitsEveryPane(name) {
    const faults = [];
    for (const [width, height] of PANES) {
      await player.resizePane(width, height);
      const found = [...(await player.misfits()), ...(await player.textFaults())];
      faults.push(...found.map((fault) => `${width}×${height}: ${fault}`));
      await player.glance(`${name}-${width}`);
    }
    assert.deepEqual(faults, []);
  }

  async function followsHints(turns) {
    for (let turn = 0; turn < turns; turn++) {
      await player.press('t');
      await player.sees('A best city has a');
      await player.press('Enter');
    }
  }

  it('leads a newcomer through the first three lessons to today’s island', async () => {
    await player.sees('Learn in two minutes');
    await player.press('Enter');
    await player.sees(`${LESSONS[0].name} · Turn 1 of 4`);
    await followsHints(4);
    await player.sees('Solved!');
    await player.press('n');
    await followsHints(4);
    await player.press('n');
    await player.sees(LESSONS[2].sentence);
    await player.isAccessible();
    await player.given(...greedyBuilds());
    await player.sees(/\d points? short.*This island can score 16/, { without: 'Next lesson' });
    await player.press('ControlOrMeta+z', 't');
    await player.sees('out of reach from here. Undo 3 moves.');
    await player.given(...greedyBuilds());
    await player.press('2');
    await followsHints(4);
    await fitsEveryPane('lesson-solved');
    await player.press('d');
    await player.sees('Bramble Narrows · Turn 1 of 17', { without: 'Practice' });
    await player.open('Lessons', `3 of ${LESSONS.length} solved`);
    await player.isAccessible();
    await player.glance('lessons');
    await player.press('Enter');
    await player.sees(LESSONS[3].sentence);
    await player.shot('lesson', 'lesson');
    await player.press('Escape');
    await player.sees(`3 of ${LESSONS.length} solved`);
  });

  it('links the rules and the Today card to lessons, and fits the longest lesson in any pane', async () => {
    await player.press('?');
    await player.ui.getByRole('button', { name: 'Lesson: Rock' }).click();
    await player.sees(LESSONS.find(({ teaches }) => teaches === 'rock').sentence);
    await player.given({ type: 'lesson', id: LESSONS.at(-1).id });
    await fitsEveryPane('lesson');
    await player.given(DAILY_ISLAND, ...greedyBuilds(), MENU);
    await player.press('w');
    await player.sees(LESSONS.find(({ twist }) => twist === 'plazas').sentence);
  });

  it('offers a finished daily face up, shows its best city, and gives the day a medal for reaching it', async () => {
    await player.given(DAILY_ISLAND, ...greedyBuilds());
    await player.sees('These draws allowed 80');
    await player.button(/face up/).click();
    await player.sees(/Turn 1 of 17.*Face up.*Aim 80/);
    assert.equal(await toCome().count(), 16);
    await fitsEveryPane('face-up');
    await player.isAccessible();
    await player.shot('face-up');
    await player.stopClock();
    await player.press('w');
    await player.sees('Score 1 of 80');
    await player.pause(1200);
    await player.sees('Built a');
    // The toolkit enables a button in the next frame.
    await player.nextFrames();
    await player.press('ArrowRight', 'ArrowRight', 'ArrowLeft');
    await player.pause(5000);
    await eventually(async () => assert.equal(await toCome().count(), 15));
    await fitsEveryPane('best-city');
    await player.press('Escape');
    await followsHints(17);
    await player.sees('You found the best city!');
    await player.open('Calendar', 'December 2026');
    assert.equal(await player.ui.getByRole('gridcell', { name: /best city found/ }).count(), 1);
  });
});
