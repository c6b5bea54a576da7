// Runs inside a real extension host, with VS Code's own commands, tabs, mementos and worker threads.
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { COMMANDS, PAGE_COMMANDS } from '../../src/extension/vscode/commands';
import frozen from '../fixtures/stored-v1.json';
import { eventually } from '../support/eventually';
import { extension, files } from './running-extension';

const run = (name) => vscode.commands.executeCommand(name.includes('.') ? name : `simpCity.${name}`);
const allTabs = () => vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);
const gameTabs = () => allTabs().filter(({ input }) => input instanceof vscode.TabInputWebview);
const snapshot = () => extension.exports.app.snapshot();
const stored = (key) => extension.exports.context.workspaceState.get(key);
const send = (intent) =>
  extension.exports.app.receive({
    type: 'intent',
    serial: 0,
    snapshotRevision: snapshot().snapshotRevision,
    intent,
  });
const said = () =>
  snapshot()
    .notices.map(({ text }) => text)
    .join(' ');

async function insist(name) {
  await run(name);
  if (snapshot().question) await send({ type: 'answer', choice: 0 });
}

/** Puts a newer file in place of the save's. */
async function replaceSave(value) {
  const [folder] = await files().list('folders');
  const names = await files().list(`folders/${folder}`);
  const revisions = names.map((name) => Number(/^saved\.simp-city@(\d+)\.json$/.exec(name)?.[1] ?? 0));
  await files().write(
    `folders/${folder}/saved.simp-city@${Math.max(...revisions) + 1}.json`,
    JSON.stringify({ value }),
  );
}

async function build(...squares) {
  for (const square of squares)
    await send({ type: 'move', text: `${snapshot().screen.view.offers[0].code} ${square}` });
}

describe(`in the extension host of VS Code ${vscode.version}`, () => {
  it('activates at start-up, and opens its tab only for a command', async () => {
    await eventually(() => assert.ok(extension.isActive));
    assert.equal(gameTabs().length, 0);
    await run('mainMenu');
    await eventually(() =>
      assert.deepEqual(
        gameTabs().map(({ label }) => label),
        ['Simp City'],
      ),
    );
  });

  it('registers exactly the commands that the manifest declares', async () => {
    const declared = extension.packageJSON.contributes.commands.map(({ command }) => command).sort();
    assert.deepEqual([...Object.keys(COMMANDS), ...Object.keys(PAGE_COMMANDS)].sort(), declared);
    // VS Code adds commands of its own for the view, such as simpCity.view.focus.
    assert.deepEqual(
      (await vscode.commands.getCommands()).filter((id) => /^simpCity\.\w+$/.test(id)).sort(),
      declared,
    );
  });

  it('says that nothing is saved, and that saves are per folder', async () => {
    await run('loadSavedGame');
    assert.match(
      snapshot().question.text,
      /Nothing has been saved in this folder\. Saves are kept per folder/,
    );
  });

  it('keeps one tab, whatever is run and in whatever order', async () => {
    // The other two download a file or ask for one, which is for a journey.
    const ids = Object.keys(COMMANDS).filter((id) => !/(export|import)Records/.test(id));
    await Promise.all([...ids, ...[...ids].reverse()].map(run));
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument(), vscode.ViewColumn.Beside);
    for (const id of ids) await run(id);
    await eventually(() =>
      assert.deepEqual(
        gameTabs().map(({ isActive, group }) => isActive && group.isActive),
        [true],
      ),
    );
  });

  it('keeps the running game in workspaceState after every move, apart from the saved one', async () => {
    await insist('newGame');
    await build('b2');
    await insist('saveGame');
    await eventually(() => assert.equal(said(), 'Game saved.'));
    const saved = snapshot().screen.view;
    await build('b3');
    await eventually(() =>
      assert.deepEqual(
        [stored('running.simp-city').moves.length, stored('saved.simp-city').moves.length],
        [2, 1],
      ),
    );
    await insist('newGame');
    await insist('loadSavedGame');
    assert.deepEqual(snapshot().screen.view, saved);
  });

  it('closes the tab from the menu, and still has the game', async () => {
    await send({ type: 'close' });
    await eventually(() => assert.equal(gameTabs().length, 0));
    await run('continueGame');
    assert.equal(snapshot().screen.view.turn, 2);
  });

  it('gets a hint from the worker', async () => {
    await insist('hint');
    const { best } = await eventually(() => snapshot().screen.advice ?? assert.fail('No hint yet.'));
    assert.ok([1, 4, 6, 9].includes(best.square));
  });

  it('logs a finished game under globalStorageUri', async () => {
    await insist('newGame');
    await build(...[...'1234'].flatMap((row) => [...'abcd'].map((column) => column + row)));
    const { score } = snapshot().screen.view;
    await eventually(async () => {
      const texts = await Promise.all(
        (await files().list('records')).map((name) => files().read(`records/${name}`)),
      );
      assert.match(
        texts.join(''),
        new RegExp(`"kind":"result".*"outcome":{"kind":"score","score":${score}}`),
      );
    });
  });

  const saves = [
    [
      'loads a save of version 1',
      frozen.workspaceState['saved.simp-city'],
      /Game loaded: Simp City, turn 3/,
      undefined,
    ],
    [
      'keeps a damaged save aside',
      { version: 1, moves: 'lost' },
      /saved Simp City game is damaged/,
      'aside.saved.simp-city.1',
    ],
    ['leaves a newer version’s save where it is', { version: 99 }, /newer version/, 'saved.simp-city'],
  ];
  for (const [title, data, message, asideKey] of saves) {
    it(title, async () => {
      await insist('newGame');
      await replaceSave(data);
      await run('loadSavedGame');
      await eventually(() => assert.match(said(), message));
      await insist('saveGame');
      await eventually(() => assert.equal(said(), 'Game saved.'));
      if (asideKey) assert.deepEqual(stored(asideKey), data);
    });
  }
});
