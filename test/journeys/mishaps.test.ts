// Crashes, and windows that get in each other's way. Each must end in a playable game with its moves intact.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXTENSION_ID, VSIX } from '../../tools/paths';
import { extensionHostsIn, listProcesses } from '../../tools/vscode/commands';
import { installExtensions } from '../../tools/vscode/editor';
import { provideServer } from '../../tools/vscode/programs';
import { pressIfShown } from '../../tools/vscode/workbench';
import { eventually } from '../support/eventually';
import { buildOn, cityOnShow, position, positionIs, setUp, squaresOf } from '../support/moves';
import { useWorkerGate } from '../support/worker-gate';
import { newFolder, useEditor } from './player';
import { hostLogs, recordOf, storedInBrowser } from './stored';

const SQUARES = squaresOf(4, 4);

/** False if the process has ended since it was listed, as the host of a closed window may. */
function kill(id: number) {
  try {
    return process.kill(id, 'SIGKILL');
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
    return false;
  }
}

describe('mishaps', () => {
  const gate = useWorkerGate();
  const player = useEditor(async () => ({
    extensionsDir: await installWithGate(),
    keybindings: ['ctrl+s', 'cmd+s'].map((key) => ({ key, command: '-simpCity.saveGame' })),
  }));

  async function installWithGate() {
    const extensionsDir = await installExtensions(VSIX);
    const installed = readdirSync(extensionsDir).find((name) => name.startsWith(EXTENSION_ID));
    const script = join(extensionsDir, installed, 'dist', 'node', 'worker.js');
    const realScript = script.replace(/\.js$/, '.real.js');
    renameSync(script, realScript);
    writeFileSync(script, gate.wrap(realScript));
    return extensionsDir;
  }

  /** Only processes that descend from the editor which this test started. */
  function extensionHosts() {
    const { file, args } = listProcesses(process.platform);
    const listing = execFileSync(file, args, { encoding: 'utf8', maxBuffer: Infinity });
    return extensionHostsIn(listing, player.editor.processId(), hostLogs(player.editor.dataDir));
  }

  async function killExtensionHost() {
    const killed = extensionHosts().filter(kill);
    assert.ok(killed.length > 0);
    // At the third crash in five minutes, VS Code asks before it starts another.
    const restart = player.page.getByRole('button', { name: /^Restart (Remote )?Extension Host/ });
    await eventually(async () => {
      await pressIfShown(restart);
      assert.ok(
        extensionHosts().some((id) => !killed.includes(id)),
        'No new extension host has started.',
      );
    });
  }

  async function continueFromMenu(game) {
    await player.open('Main Menu', `Continue: ${game}`);
    await eventually(async () => assert.equal(await player.tabs.count(), 1));
    await player.press('Enter');
  }

  async function startThought() {
    await setUp(player, 'Connect Four', 'Easy', /^You$/);
    gate.shut();
    await player.press('4');
    await gate.holdsWorker();
    await player.sees('The computer is thinking');
    await player.hasStored(1);
  }

  async function finishesThinking() {
    await player.sees('The computer is thinking');
    assert.equal(await position(player), '4');
    gate.open();
    await positionIs(player, /^4\d$/);
  }

  it('plays on after a Ctrl+S that the player has unbound', async () => {
    await player.findsEmptyFolder();
    await player.newCity();
    await player.press('ControlOrMeta+s');
    await buildOn(player, ['A1']);
    await player.sees('Turn 2 of 16');
    await player.open('Load Saved Game', 'No saved game');
  });

  it('survives the extension host being killed mid-game', async () => {
    await player.newCity();
    await buildOn(player, ['A1', 'A2', 'A3']);
    await player.sees('Turn 4 of 16');
    const before = await cityOnShow(player);
    await player.hasStored(3);
    await killExtensionHost();
    await player.cell('City', 'A4').click();
    await player.sees('The extension is not answering. Your moves are kept');
    await continueFromMenu('Simp City, turn 4');
    await eventually(async () => assert.deepEqual(await cityOnShow(player), before));
    await buildOn(player, ['A4']);
    await player.sees('Turn 5 of 16');
  });

  it('has the result and the streak when the host is killed just after a daily’s last move', async () => {
    await player.open('Daily City', 'Turn 1 of 16');
    await buildOn(player, SQUARES);
    await player.sees('City complete');
    await killExtensionHost();
    await player.open('History', /Score \d+ Daily/);
    await player.open('Main Menu', '1-day streak');
  });

  it('survives the extension host being killed mid-thought', async () => {
    await startThought();
    await killExtensionHost();
    await continueFromMenu('Connect Four, move 2');
    await finishesThinking();
  });

  it('survives a reload during the computer’s turn', async () => {
    await startThought();
    await player.reload();
    await finishesThinking();
  });

  it('survives the worker crashing', async () => {
    await setUp(player, 'Connect Four', 'Easy', /^You$/);
    gate.crash();
    await player.press('4');
    await player.sees('The computer player stopped unexpectedly. Your game is safe');
    gate.open();
    await player.button('Resume').click();
    await positionIs(player, /^4\d$/);
  });

  it('keeps the games of two windows apart over a reload, and both scores when they finish together', async () => {
    await player.clearRecords();
    await player.newCity();
    await buildOn(player, SQUARES.slice(0, 15));
    await player.sees('Turn 16 of 16');
    await player.inAnotherWindow(newFolder(), async (other) => {
      await other.newCity();
      await buildOn(other, ['A1']);
      await other.sees('Turn 2 of 16');
      const city = await cityOnShow(other);
      await other.hasStored(1);
      await player.page.bringToFront();
      await player.open('Main Menu', 'Continue: Simp City, turn 16');
      await player.press('Enter');
      await other.reload();
      await eventually(async () => assert.deepEqual(await cityOnShow(other), city));
      await other.reads(other.statusBar, /Turn 2\/16/);
      await other.cell('City', 'B1').click();
      await buildOn(other, SQUARES.slice(2, 15));
      await other.sees('Turn 16 of 16');

      await Promise.all([other, player].map((each) => each.cell('City', 'D4').click()));
      for (const each of [other, player]) await each.sees('City complete');
      for (const each of [other, player]) await each.opensStatistics('Games 2 Mean');
    });
  });

  // The desktop opens a folder in one window only.
  if (provideServer()) {
    it('keeps a save that another tab’s stale state would overwrite, and follows the game as the other plays it', async () => {
      await player.clearRecords();
      await player.newCity();
      await buildOn(player, SQUARES.slice(0, 2));
      await player.sees('Turn 3 of 16');
      const id = await player.gameId();
      const browserHolds = (moves) =>
        eventually(async () => assert.match(await storedInBrowser(player.page), recordOf(id, moves)));
      await browserHolds(2);
      await player.inAnotherWindow(player.folder, async (other) => {
        await other.reads(other.statusBar, /Turn 3\/16/);
        await other.open('Continue Game', 'Turn 3 of 16');
        await player.open('Continue Game', 'Turn 3 of 16');
        await buildOn(player, SQUARES.slice(2, 12));
        await player.sees('Turn 13 of 16');
        await player.open('Save Game', /Game saved|Replace the saved/);
        await player.agreeIfAsked('Game saved');
        await browserHolds(12);
        const before = await storedInBrowser(player.page);
        await other.open('Main Menu', 'Start new game');
        await eventually(async () => assert.notEqual(await storedInBrowser(player.page), before));
        await player.reload();
        await player.open('Load Saved Game', 'Game loaded: Simp City, turn 13');
        await player.sees('Turn 13 of 16', { without: 'Practice' });

        await other.open('Continue Game', 'Turn 13 of 16');
        await buildOn(other, SQUARES.slice(12, 14));
        await player.sees(/Turn 15 of 16.*changed in another window/);
        await player.page.bringToFront();
        await buildOn(player, SQUARES.slice(14));
        for (const each of [other, player]) await each.sees('City complete');
        await other.opensStatistics(/Games 1 /);
      });
    });
  }
});
