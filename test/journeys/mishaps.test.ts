// Things going wrong in a real VS Code. Each must end in a playable game with its moves intact.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { extensionHostsIn, listProcesses } from '../../tools/vscode/commands';
import { eventually } from '../support/eventually';
import { buildOn, cityOnShow, position, positionIs, setUp } from './moves';
import { SETTLING_MS, usePlayer } from './player';
import { useWorkerGate } from './worker-gate';

describe('mishaps', () => {
  const player = usePlayer({ areCasesIndependent: true });
  const gate = useWorkerGate(player);

  /** Only processes that descend from the editor which this test started. */
  function extensionHosts() {
    const { file, args } = listProcesses(process.platform);
    const listing = execFileSync(file, args, { encoding: 'utf8', maxBuffer: Infinity });
    return extensionHostsIn(listing, player.editor.processId());
  }

  async function killExtensionHost() {
    await pause(SETTLING_MS);
    const killed = extensionHosts();
    assert.ok(killed.length > 0);
    for (const id of killed) process.kill(id, 'SIGKILL');
    await eventually(() => assert.ok(extensionHosts().some((id) => !killed.includes(id))));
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
  }

  async function finishesThinking() {
    await player.sees('The computer is thinking');
    assert.equal(await position(player), '4');
    gate.open();
    await positionIs(player, /^4\d$/);
  }

  it('makes one move of a double click, and one of a held key', async () => {
    await setUp(player, 'Connect Four', 'A friend');
    await player.cell('Connect Four board', 'Column 1, row 1').dblclick({ delay: 120 });
    for (let repeat = 0; repeat < 20; repeat++) await player.page.keyboard.down('4');
    await player.page.keyboard.up('4');
    await player.press('7');
    await positionIs(player, /7$/);
    assert.equal(await position(player), '147');
  });

  it('survives the extension host being killed mid-game', async () => {
    await player.newCity();
    await buildOn(player, ['A1', 'A2', 'A3']);
    await player.sees('Turn 4 of 16');
    const before = await cityOnShow(player);
    await killExtensionHost();
    await player.cell('City', 'A4').click();
    await player.sees('The extension is not answering. Your moves are kept');
    await continueFromMenu('Simp City, turn 4');
    await eventually(async () => assert.deepEqual(await cityOnShow(player), before));
    await buildOn(player, ['A4']);
    await player.sees('Turn 5 of 16');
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

  it('keeps the games of two windows apart', async () => {
    await player.newCity();
    await buildOn(player, ['A1', 'A2', 'A3', 'A4']);
    await player.sees('Turn 5 of 16');
    const other = await player.secondWindow();
    await other.newCity();
    await buildOn(other, ['D4']);
    await other.sees('Turn 2 of 16');
    await player.page.bringToFront();
    await player.open('Main Menu', 'Continue: Simp City, turn 5');
    await other.reload();
    await other.sees('Turn 2 of 16');
    await other.cell('City', 'D3').click();
    await other.sees('Turn 3 of 16');
  });
});
