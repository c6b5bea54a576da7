import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DOUBLE_PRESS_MS } from '../../../src/webview/input/interpreter';
import { nameOf } from '../../../src/webview/input/keys';
import { ModelPage, TABLES } from './model-page';

const RUNS = { seed: 10, numRuns: 1000 };
const at = (table) => new ModelPage(TABLES[table]);

describe('the name of a key', () => {
  for (const [layout, key, code, shiftKey, name] of [
    ['US', 'T', 'KeyT', true, 't'],
    ['US', '?', 'Slash', true, '?'],
    ['US', '!', 'Digit1', true, '!'],
    ['US', 'Enter', 'NumpadEnter', false, 'Enter'],
    ['US', '4', 'Numpad4', false, '4'],
    ['Russian', 'е', 'KeyT', false, 't'],
    ['Russian', 'я', 'KeyZ', false, 'z'],
    ['Russian', '?', 'Digit7', true, '?'],
    ['French', 'é', 'Digit2', false, '2'],
    ['French', '2', 'Digit2', true, '2'],
    ['French', 'a', 'KeyQ', false, 'a'],
    ['French', '?', 'KeyM', true, '?'],
    ['Dvorak', 't', 'KeyK', false, 't'],
  ]) {
    it(`is ${name} for ${key} on a ${layout} keyboard`, () =>
      assert.equal(nameOf({ key, code, shiftKey }), name));
  }
});

describe('what keys do', () => {
  for (const [table, keys, effects] of [
    ['city', '1b2\n', ['played 1 at b2']],
    ['city', '2b2\nb3\n', ['played 2 at b2', 'played 1 at b3']],
    ['city', '12\n', ['played 2 at the cursor']],
    ['city', '12b3\n', ['played 2 at b3']],
    ['city', '2 b 3\n', ['played 2 at b3']],
    ['city', '1a9\n2k4\na2\n', ['refused a9', 'refused k4', 'played 2 at a2']],
    ['city', 'a9\n23b\n', ['refused a9', 'played 2 at b3']],
    ['city', '21a\n', ['played 2 at a1']],
    ['city', '2b\n', ['refused b']],
    ['city', '1t', ['pressed t']],
    ['city', 'a9\n?', ['refused a9', 'pressed ?']],
    ['city', '15', ['pressed 5']],
    ['city', '5a\n', ['refused 5a']],
    ['city', '5 a\n', ['refused 5a']],
    ['city', '5a2\n', ['pressed 5', 'played 1 at a2']],
    ['city', '10a\n', ['refused 0a']],
    ['largeCity', '210a\n', ['played 2 at a10']],
    ['largeCity', '1a10\n', ['played 1 at a10']],
    ['battle', '10a\n5e\nj10\n', ['played a10', 'played e5', 'played j10']],
    ['placing', '7b\n', ['played b7']],
    ['placing', '10b\n', ['played b10']],
    ['placing', '3b2\n', ['pressed 3', 'played b2']],
    ['twoPlayers', 'a1\n\n', ['played a1']],
    ['twoPlayers', '  ', ['played the cursor']],
    ['twoPlayers', 'a1\nj10\n', ['played a1', 'refused j10']],
    ['connectFour', '41a', ['pressed 4', 'pressed 1', 'pressed a']],
  ]) {
    it(`${table}: ${JSON.stringify(keys)}, typed ahead or one at a time`, () => {
      assert.deepEqual(at(table).type(keys).settle().effects, effects);
      const page = at(table);
      for (const key of keys) page.type(key, 100).settle();
      assert.deepEqual(page.effects, effects);
    });
  }

  it('answers a hand-over with a key pressed after a look at it', () => {
    const page = at('twoPlayers').type('a1\n').settle().key('Enter', DOUBLE_PRESS_MS).settle();
    assert.deepEqual(page.effects, ['played a1', 'took the seat']);
  });

  it('answers a question at once if another key raised it, but not before it is shown', () => {
    assert.deepEqual(at('city').type('0').settle().type('\n').settle().effects, ['exited']);
    assert.deepEqual(at('city').type('0\n').settle().effects, []);
  });

  it('edits a square with Backspace, and leaves it with Escape or an arrow', () => {
    assert.deepEqual(at('city').type('b3').key('Backspace').type('2\n').settle().effects, ['played 1 at b2']);
    assert.deepEqual(at('city').type('b3').key('Escape').key('Escape').settle().effects, ['pressed Escape']);
    const page = at('city').type('12').key('ArrowDown');
    assert.deepEqual([page.effects, page.entry.isOpen, page.chosen], [['move ArrowDown'], false, '2']);
  });

  it('leaves a text field and an open list their keys, and a closed list only its own', () => {
    const focused = (focus) => Object.assign(at('connectFour'), { focus });
    assert.deepEqual(focused('text').type('a1').effects, ['native a', 'native 1']);
    assert.deepEqual(focused('openList').type('4').key('Escape').effects, ['native 4', 'closeList']);
    assert.deepEqual(focused('closedList').type('\n4').settle().effects, ['native Enter', 'pressed 4']);
  });

  it('runs a chord after the keys before it and before those after it, however late its command comes', () => {
    const page = at('city').type('1a1\n1b1\n');
    page.dispatcher.expectCommand();
    page.type('1c1\n').settle();
    assert.equal(page.effects.length, 2);
    page.dispatcher.receiveCommand({ type: 'save' });
    assert.deepEqual(page.settle().effects, ['played 1 at a1', 'played 1 at b1', 'save', 'played 1 at c1']);
  });

  it('goes on after a chord that is bound to nothing', () => {
    const page = at('city');
    const giveUp = page.dispatcher.expectCommand();
    assert.deepEqual(page.type('a1\n').settle().effects, []);
    giveUp();
    assert.deepEqual(page.settle().effects, ['played 1 at a1']);
  });

  it('undoes the typing of a square, and otherwise the move', () => {
    const page = at('city').type('1b');
    for (const type of ['undo', 'undo']) page.dispatcher.receiveCommand({ type });
    assert.deepEqual([page.settle().effects, page.entry.text], [['undo'], '']);
  });
});

describe('random keys', () => {
  const anyTable = fc.constantFrom(...Object.keys(TABLES));
  const anyKeys = (...more) =>
    fc.array(
      fc.tuple(
        fc.constantFrom(...'123457abjt? ', 'Enter', 'Enter', 'ArrowDown', 'Backspace', ...more),
        fc.nat(2),
        fc.nat(700),
      ),
      { maxLength: 40 },
    );
  const square = (rows) =>
    fc.tuple(fc.constantFrom(...'abcdefghij'.slice(0, rows)), fc.integer({ min: 1, max: rows }));

  it('build the offer chosen last, which is the one shown, whatever was pressed before', () => {
    const choices = fc.array(fc.constantFrom('1', '2'), { minLength: 1, maxLength: 4 });
    const move = fc
      .constantFrom('city', 'largeCity')
      .chain((table) => fc.tuple(fc.constant(table), square(TABLES[table].rows)));
    fc.assert(
      fc.property(
        anyKeys(),
        move,
        choices,
        fc.boolean(),
        (before, [table, [column, row]], offers, isRowFirst) => {
          const page = at(table);
          for (const [key] of before) page.key(key);
          // An arrow drops whatever was half typed.
          page
            .key('ArrowDown')
            .type(offers.join(''))
            .type(isRowFirst ? `${row}${column}` : `${column}${row}`);
          assert.equal(page.settle().chosen, offers.at(-1));
          assert.equal(page.type('\n').settle().effects.at(-1), `played ${offers.at(-1)} at ${column}${row}`);
        },
      ),
      RUNS,
    );
  });

  it('never let a square cost anything, in either order and at any speed', () => {
    const tables = fc.constantFrom('city', 'largeCity', 'placing', 'battle', 'twoPlayers');
    const squares = fc.array(fc.tuple(square(10), fc.boolean(), fc.nat(2), fc.nat(2000)), { maxLength: 6 });
    fc.assert(
      fc.property(tables, squares, (table, typed) => {
        const page = at(table);
        for (const [[column, row], isRowFirst, replies, gap] of typed)
          for (const key of isRowFirst ? `${row}${column}\n` : `${column}${row}\n`)
            page.type(key, gap + 1).settle(replies);
        const { effects } = page.settle();
        assert.deepEqual(
          effects.filter((effect) => !/^(played|refused)/.test(effect)),
          [],
        );
        assert.equal(effects.length, typed.length);
      }),
      RUNS,
    );
  });

  it('do the same however slow the host is, with chords among them', () => {
    const tables = fc.constantFrom('city', 'largeCity', 'placing', 'battle', 'connectFour');
    fc.assert(
      fc.property(tables, anyKeys('Escape', 'save', 'undo'), (table, keys) => {
        const [patient, hasty] = [at(table), at(table)];
        const commands = [];
        for (const [key, replies] of keys) {
          if (key === 'save' || key === 'undo') {
            patient.dispatcher.receiveCommand({ type: key });
            hasty.dispatcher.expectCommand();
            commands.push({ type: key });
          } else for (const page of [patient, hasty]) page.key(key);
          patient.settle();
          if (replies === 2 && commands.length > 0) hasty.dispatcher.receiveCommand(commands.shift());
          hasty.settle(replies);
        }
        for (const command of commands) hasty.dispatcher.receiveCommand(command);
        assert.deepEqual(hasty.settle().effects, patient.effects);
      }),
      RUNS,
    );
  });

  it('go ahead with a question or a hand-over only if pressed after it was shown, and not as a double press', () => {
    let confirmed = 0;
    fc.assert(
      fc.property(anyTable, anyKeys('0', 'Escape'), (table, keys) => {
        const page = at(table);
        const confirmations = [];
        let last = { key: '', time: 0 };
        for (const [key, replies, gap] of keys) {
          const time = page.now + gap + 1;
          const confirms = (name) => name === 'Enter' || name === ' ';
          if (confirms(key) && !(confirms(last.key) && time - last.time < DOUBLE_PRESS_MS))
            confirmations.push(time);
          last = { key, time };
          const known = page.answers.length;
          page.key(key, gap + 1).settle(replies);
          for (const { isYes, shownAt } of page.answers.slice(known)) {
            if (isYes) assert.ok(confirmations.some((pressedAt) => pressedAt >= shownAt));
            confirmed += Number(isYes);
          }
        }
      }),
      RUNS,
    );
    assert.ok(confirmed > 20, 'The keys must sometimes go ahead, or this shows nothing.');
  });
});
