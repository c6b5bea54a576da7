import assert from 'node:assert/strict';
import { interpret } from '../../../src/webview/input/interpreter';
import { nameOf } from '../../../src/webview/input/keys';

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
    ['Japanese', 'Process', 'KeyB', false, 'b'],
    ['Japanese', 'Process', 'Digit2', false, '2'],
    ['Japanese', 'Process', 'Enter', false, 'Enter'],
    ['Dvorak', 't', 'KeyK', false, 't'],
  ]) {
    it(`is ${name} for ${key} on a ${layout} keyboard`, () =>
      assert.equal(nameOf({ key, code, shiftKey }), name));
  }
});

describe('the rules for keys', () => {
  const city = { hotkeys: [...'123450t?', 'Escape'], typed: null, isKeptByControl: false, isModal: false };
  const question = { ...city, hotkeys: ['y', 'Escape'], isModal: true };
  const PAGES = {
    'a city': city,
    'a city that asks where': { ...city, typed: '' },
    'a square half typed': { ...city, typed: 'b' },
    'a battle': { ...city, hotkeys: [...'0t?'] },
    'a menu': { ...city, typed: undefined },
    'a question': question,
    'a list of answers': { ...question, hotkeys: ['1', '2', 'Escape'] },
    'a hand-over': { ...city, hotkeys: ['Enter', 'Escape'] },
    'a control that uses the key': { ...city, isKeptByControl: true },
  };

  for (const [page, name, effect, text] of [
    ['a city', '5', 'press'],
    ['a city', 't', 'press'],
    ['a city', 's', 'type', 's'],
    ['a city', '7', 'type', '7'],
    ['a city', 'Enter', 'play'],
    ['a city', ' ', 'play'],
    ['a city', 'ArrowLeft', 'move'],
    ['a city', 'Backspace', 'ignore'],
    ['a city that asks where', '2', 'press'],
    ['a city that asks where', 'b', 'type', 'b'],
    ['a city that asks where', 'Enter', 'play'],
    ['a city that asks where', 'Escape', 'type', null],
    ['a square half typed', '5', 'type', 'b5'],
    ['a square half typed', 't', 'type', 'bt'],
    ['a square half typed', ' ', 'ignore'],
    ['a square half typed', 'Backspace', 'type', ''],
    ['a square half typed', 'Enter', 'submit', 'b'],
    ['a square half typed', 'ArrowDown', 'move'],
    ['a battle', '1', 'type', '1'],
    ['a menu', 's', 'ignore'],
    ['a question', 'y', 'press'],
    ['a question', 'Escape', 'press'],
    ['a question', 'Enter', 'close'],
    ['a question', '1', 'ignore'],
    ['a question', 'b', 'ignore'],
    ['a question', ' ', 'ignore'],
    ['a question', 'Backspace', 'ignore'],
    ['a list of answers', '1', 'press'],
    ['a list of answers', 'y', 'ignore'],
    ['a hand-over', 'Enter', 'press'],
    ['a control that uses the key', '7', 'pass'],
    ['a control that uses the key', '5', 'pass'],
  ]) {
    it(`at ${page}, "${name}" means ${effect}`, () => {
      const { type, ...rest } = interpret(name, PAGES[page]);
      assert.deepEqual([type, rest.text], [effect, text]);
    });
  }
});
