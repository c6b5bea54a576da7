// Random keys, clicks and pauses at the real page. What is built must be what was shown as chosen, and no save,
// ranking or fleet may change or show except through its own button.
import assert from 'node:assert/strict';
import { pick, seededRandom } from '../../src/engine/random';
import { scaled, SEED } from '../support/runs';
import {
  battleship,
  builds,
  four,
  friendsAtWar,
  NEW_CITY,
  RANDOM_FLEET,
  SAVE,
  ships,
  TAKE_SEAT,
} from './harness/games';
import { usePage } from './harness/player';
import { nextInputs, PAUSES_MS, type Input } from './random/inputs';
import { judge, type Moment } from './random/judge';
import { look } from './random/sight';

const INPUTS = scaled(100);
/** A run goes on until it has met all its events, but no further than this. */
const MOST_INPUTS = INPUTS + 3000;
const INPUTS_PER_GAME = 30;
const PANES = [
  [330, 600],
  [616, 520],
];

/** A game whose own save is a move behind, and a game while another of its kind is saved. */
const besideASave = (start, move) => [
  [start, SAVE, move],
  [start, SAVE, start],
];
const FRIENDS = [battleship({ opponent: 'friend', fleet: 'quick' }), TAKE_SEAT];

const MOVES = ['a move by typing', 'a move by cursor', 'a move by click'];
const QUESTIONS = [
  'a save',
  'a save replaced',
  'a game made practice',
  'a question cancelled by Enter',
  'a key ignored by a modal',
  'a modal closed by a click',
];
const RUNS = [
  { name: 'Simp City', starts: besideASave(NEW_CITY, ...builds('1b2')), events: [...MOVES, ...QUESTIONS] },
  {
    name: 'Connect Four',
    starts: besideASave(four({ opponent: 'easy' }), { type: 'move', text: '4' }),
    events: [...MOVES, ...QUESTIONS],
  },
  {
    name: 'Battleship against the computer',
    starts: [[battleship({ opponent: 'easy', fleet: 'quick' }), ...RANDOM_FLEET]],
    events: [...MOVES, 'a game made practice'],
  },
  {
    name: 'Battleship between friends, placing',
    starts: [
      [...FRIENDS, ...ships('A7 A6 A5')],
      [...FRIENDS, ...ships('A7 A6 A5 A4')],
    ],
    events: ['a ship placed', 'a fleet changed by a button', 'a fleet made ready'],
  },
  {
    name: 'Battleship between friends, firing',
    starts: [friendsAtWar()],
    events: [
      ...MOVES,
      'a fleet shown',
      'Enter too soon at a hand-over',
      'Enter too soon after a hand-over',
      'typing at once after a hand-over',
    ],
  },
];

describe('random keys, clicks and pauses', () => {
  const player = usePage({ seed: SEED });
  let pointer, now, shownAt;

  /** Two presses are the same if this is. */
  const pressOf = (input: Input) =>
    'key' in input ? input.key.replace('Space', 'Enter') : JSON.stringify(pointer);

  async function observe(game: string): Promise<Moment> {
    await player.waitsForComputer();
    return {
      sight: await look(player.channel, pointer),
      screen: player.screen,
      saved: player.host.saved(game),
    };
  }

  async function perform(input: Input) {
    const { mouse } = player.page;
    if ('key' in input) return player.press(input.key);
    if ('pointAt' in input) return mouse.move((pointer = input.pointAt).x, pointer.y);
    await mouse.down({ clickCount: input.click });
    await mouse.up({ clickCount: input.click });
  }

  /** Notes when a hand-over, or the screen after one, came on show. */
  function timeChanges(before: Moment | undefined, { screen }: Moment) {
    if (screen.handOverTo === null && before && before.screen.handOverTo !== null) shownAt.seat = now;
    if (screen.handOverTo !== null && screen.handOverTo !== before?.screen.handOverTo) shownAt.handOver = now;
  }

  /** Plays until the game is over or left, or has had its share of inputs. Yields the events of each input. */
  async function* playOneGame(start, random) {
    const history = [];
    await player.given(...start);
    const { game } = player.screen;
    let before = await observe(game);
    shownAt = { handOver: -Infinity, seat: -Infinity };
    timeChanges(undefined, before);
    let passedBy: string | undefined;
    while (history.length < INPUTS_PER_GAME) {
      for (const input of nextInputs(before.sight, random)) {
        const pause = pick(PAUSES_MS, random);
        if (pause > 0) {
          await player.page.clock.runFor(pause);
          now += pause;
          before = await observe(game);
        }
        history.push(`${pause} ms ${JSON.stringify(input)}`);
        await perform(input);
        const after = await observe(game);
        const age = {
          handOver: now - shownAt.handOver,
          seat: now - shownAt.seat,
        };
        if (before.screen.handOverTo !== null) passedBy = pressOf(input);
        else if (!('pointAt' in input) && pressOf(input) !== passedBy) passedBy = undefined;
        const isRepeat = passedBy !== undefined && !('pointAt' in input);
        try {
          yield [...judge({ before, input, after, age, isRepeat })];
        } catch (error) {
          throw new Error(`With SEED=${SEED}, after:\n${history.join('\n')}`, { cause: error });
        }
        if (after.screen.name !== 'game' || after.screen.outcome) return;
        timeChanges(before, after);
        before = after;
      }
    }
  }

  for (const [index, { name, starts, events }] of RUNS.entries()) {
    it(`do only what was shown and asked for in ${name}`, async () => {
      const random = seededRandom(100 * SEED + index);
      const unmet = new Set(events);
      let inputs = 0;
      [pointer, now] = [{ x: 0, y: 0 }, 0];
      await player.stopClock();
      for (let game = 0; inputs < INPUTS || (unmet.size > 0 && inputs < MOST_INPUTS); game++) {
        await player.resizePane(...pick(PANES, random));
        for await (const met of playOneGame(starts[game % starts.length], random)) {
          for (const event of met) unmet.delete(event);
          inputs++;
        }
      }
      assert.deepEqual([...unmet], [], 'The inputs never led to these, so they were not checked.');
    }).timeout(scaled(180_000));
  }
});
