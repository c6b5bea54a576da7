// Plays pairs of games that differ only in where ships lie, and compares everything that leaves the host.
import assert from 'node:assert/strict';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { misfit, placementsFor, randomLayout, shipSquares } from '../../../src/engine/battleship/layout';
import { formatLayout } from '../../../src/engine/battleship/actions';
import { ruleSetOf } from '../../../src/engine/battleship/options';
import { allSquares, formatSquare } from '../../../src/engine/grid';
import { pick, seededRandom, shuffled } from '../../../src/engine/random';
import { scaled, SEED } from '../../support/runs';
import { realWorker, TestWindow } from '../../support/window';

const RULES = ruleSetOf({ fleet: 'tabletop' });
const { sea: SEA, fleet: FLEET } = RULES;

/** Two layouts that differ in one ship, and every shot that has the same result on both. */
function lookAlikes(random) {
  const layout = randomLayout(RULES, random);
  const ship = random(FLEET.length);
  const placements = placementsFor(SEA, FLEET[ship].size).filter(
    (placement) => !misfit(RULES, layout, ship, placement) && placement.first !== layout[ship].first,
  );
  const layouts = [layout, layout.with(ship, pick(placements, random))];
  const [here, there] = layouts.map((each) => shipSquares(RULES, each)[ship]);
  const shots = shuffled(
    allSquares(SEA).filter((square) => here.includes(square) === there.includes(square)),
    random,
  );
  return {
    layouts: layouts.map((each) => formatLayout(SEA, each)),
    shots: shots.map((square) => `fire ${formatSquare(SEA, square)}`),
  };
}

/** The worker's replies wait for `thoughtOut`, so that how soon they come cannot change what is drawn. */
async function openWindow(opponent, jobs = []) {
  const random = seededRandom(SEED);
  const replies = [];
  const startWorker = (receive) => realWorker(jobs)((reply) => replies.push(() => receive(reply)));
  const window = new TestWindow({ startWorker, randomSeed: () => random(2 ** 32) });
  await window.start('battleship', { opponent, fleet: 'tabletop' });
  return Object.assign(window, { replies });
}

async function thoughtOut(window) {
  while (window.screen.thinking) {
    window.replies.shift()?.();
    await nextTurn();
  }
}

const untilTheEnd = (messages) => messages.filter(({ snapshot }) => !snapshot.screen.outcome);

describe('Battleship’s secrets', () => {
  for (let round = 0; round < scaled(3); round++) {
    const random = seededRandom(SEED + round);
    const [enemy, own] = [lookAlikes(random), lookAlikes(random)];

    it(`tell the page nothing of the computer’s ships afloat, over whole game ${round + 1}`, async () => {
      const transcripts = [];
      for (const layout of enemy.layouts) {
        const window = await openWindow('best');
        window.machine.files.replace('running.battleship', (record) => ({ ...record, setup: layout }));
        await window.restart();
        await window.move(`arrange ${own.layouts[0]}`, 'ready');
        for (const [turn, shot] of enemy.shots.entries()) {
          if (window.screen.outcome) break;
          await window.move(shot);
          await thoughtOut(window);
          if (turn % 5 === 4 && !window.screen.outcome)
            for (const intent of ['save', 'load', 'hint']) await window.insist(intent);
          await thoughtOut(window);
        }
        assert.equal(window.screen.outcome.winner, 1);
        transcripts.push(window.messages);
      }
      assert.ok(transcripts[0].some(({ snapshot }) => snapshot.screen.advice));
      assert.deepEqual(untilTheEnd(transcripts[0]), untilTheEnd(transcripts[1]));
      // The end reveals the fleets, which shows that this comparison can tell them apart.
      assert.notDeepEqual(transcripts[0].at(-1), transcripts[1].at(-1));
    });

    it(`tell one friend nothing of the other’s ships afloat, over whole game ${round + 1}`, async () => {
      const transcripts = [];
      for (const layout of enemy.layouts) {
        const window = await openWindow('friend');
        const replies = shipSquares(RULES, randomLayout(RULES, seededRandom(round)))
          .flat()
          .map((square) => `fire ${formatSquare(SEA, square)}`);
        const turns = [
          [`random ${round}`, 'ready'],
          [`arrange ${layout}`, 'ready'],
          ...replies.flatMap((reply, turn) => [[enemy.shots[turn]], [reply]]),
        ];
        for (const moves of turns) {
          await window.send('takeSeat');
          await window.move(...moves);
        }
        assert.equal(window.screen.outcome.winner, 1);
        transcripts.push(
          untilTheEnd(window.messages).filter(({ snapshot }) => snapshot.screen.view.seat !== 1),
        );
      }
      assert.deepEqual(transcripts[0], transcripts[1]);
    });
  }

  it('give the computer nothing but its own seat’s view', async () => {
    const jobs = [[], []];
    for (const [index, layout] of lookAlikes(seededRandom(SEED)).layouts.entries()) {
      const window = await openWindow('best', jobs[index]);
      await window.move(`arrange ${layout}`, 'ready', 'fire a1');
    }
    assert.equal(jobs[0].length, 1);
    assert.deepEqual(jobs[0], jobs[1]);
  });

  it('hand the keyboard over again after a load, a new page, the menu or a restart', async () => {
    const window = await openWindow('friend');
    await window.send('takeSeat');
    await window.move('random 1');
    await window.send('save');
    const viaMenu = () => window.send({ type: 'go', to: { name: 'menu' } }).then(() => window.send('resume'));
    for (const interrupt of [
      () => window.send('load'),
      () => window.app.receive({ type: 'ready' }),
      viaMenu,
      () => window.restart(),
    ]) {
      await window.send('takeSeat');
      assert.ok(window.screen.view.sides[0].ships.every(({ placement }) => placement));
      await interrupt();
      assert.equal(window.screen.handOverTo, 0);
      assert.ok(window.screen.view.sides[0].ships.every(({ placement }) => !placement));
    }
  });
});
