// Keys and chords act in the order pressed, however slow the host is.
import assert from 'node:assert/strict';
import { pick, seededRandom } from '../../src/engine/random';
import { scaled, SEED } from '../support/runs';
import { battleship, four, PINNED_CITY, RANDOM_FLEET } from './harness/games';
import { usePage } from './harness/player';

const [SAVE, UNDO] = ['ControlOrMeta+s', 'ControlOrMeta+z'];

const GAMES = {
  'a city': [PINNED_CITY],
  'Connect Four': [four()],
  'placing a fleet': [battleship()],
  'a battle': [battleship({ opponent: 'easy' }), ...RANDOM_FLEET],
};
/** With no T, as a hint moves the cursor whenever its worker happens to finish. */
const PHRASES = [
  ...'1|2|3|5|7|b|j|Enter|Enter|Space|ArrowDown|ArrowRight|Backspace|? Escape|0 Enter|4 b 2 Enter'.split('|'),
  ...['b 1 Enter', 'b 2 Enter', 'c 2 Enter', 'ArrowRight Enter', 'ArrowDown Enter', SAVE, SAVE, UNDO, UNDO],
];

describe('the order of keys', () => {
  const player = usePage();
  const sent = () => player.channel.intents.map(({ type, text }) => text ?? type);

  it('runs a chord after the keys before it and before those after it, however late its command comes', async () => {
    await player.given(PINNED_CITY);
    await player.stopClock();
    player.channel.hold();
    await player.type('1a1\n1b1\n');
    await player.press(SAVE);
    await player.type('1c1\n');
    await player.pause(4000);
    assert.deepEqual(sent(), ['FAC a1']);
    await player.channel.release();
    assert.deepEqual(sent(), ['FAC a1', 'FAC b1', 'save', 'SHP c1']);
  });

  it('goes on after a chord that is bound to nothing, with no timer to wait for', async () => {
    player.channel.keybindings.clear();
    await player.given(PINNED_CITY);
    await player.stopClock();
    await player.press(SAVE);
    await player.type('1a1\n');
    await player.pause(1);
    await player.sees('Built a Factory at A1');
    assert.deepEqual(sent(), ['FAC a1']);
  });

  for (const [name, intents] of Object.entries(GAMES)) {
    /** With the clock stopped, no key's meaning depends on when it came. */
    async function outcomeOf(keys: string[], afterKey: () => Promise<unknown>) {
      await player.given(...intents);
      await player.stopClock();
      player.channel.hold();
      for (const key of keys) {
        await player.press(key);
        await afterKey();
      }
      const sentByLastKey = sent().length;
      await player.channel.release();
      await player.waitsForComputer();
      return { intents: sent(), backlog: sent().length - sentByLastKey };
    }

    it(`does the same in ${name} however slow the host is, with chords among the keys`, async () => {
      const random = seededRandom(SEED);
      for (let round = 0; round < scaled(1); round++) {
        const phrases = [...Array.from({ length: 20 }, () => pick(PHRASES, random)), SAVE, SAVE];
        const keys = phrases.join(' ').split(' ');
        if (round > 0) await player.arrive();
        const patient = await outcomeOf(keys, async () => {
          await player.channel.pass(Infinity);
          await player.waitsForComputer();
        });
        await player.arrive();
        let pressed = 0;
        const hasty = await outcomeOf(keys, async () => {
          if (++pressed < keys.length - 2 && random(4) === 0) await player.channel.pass(1 + random(2));
        });
        assert.deepEqual(hasty.intents, patient.intents, keys.join(' '));
        assert.equal(patient.backlog, 0);
        assert.ok(hasty.backlog > 0, 'The keys must get ahead of the host, or this shows nothing.');
      }
    }).timeout(scaled(60_000));
  }
});
