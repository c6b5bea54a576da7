// Things going wrong in a real VS Code. Each must end in a playable game with its moves intact.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { eventually } from '../support/eventually';
import { buildOn, cityOnShow, pastePosition, position, positionIs, setUp } from './moves';
import { SETTLING_MS, usePlayer } from './player';

/** Off Perfect's book, and so early that it thinks for several seconds. */
const HARD_POSITION = '71172';

describe('mishaps', () => {
  const player = usePlayer();

  /** Only processes that descend from the editor which this test started. */
  function extensionHosts() {
    const rows = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' })
      .trim()
      .split('\n');
    const processes = rows.map((row) => /(\d+)\s+(\d+)\s+(.*)/.exec(row).slice(1));
    const family = new Set([String(player.editor.processId())]);
    for (const member of family) for (const [id, parent] of processes) if (parent === member) family.add(id);
    return processes
      .filter(
        ([id, , command]) => family.has(id) && /type=extensionHost|node\.mojom\.NodeService/.test(command),
      )
      .map(([id]) => Number(id));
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

  const finishesThinking = () => positionIs(player, new RegExp(`^${HARD_POSITION}\\d$`));

  async function startLongThought() {
    // Closing the tab ends the worker, which would otherwise remember the answer.
    await player.run('View: Close Editor');
    await player.tabs.waitFor({ state: 'detached' });
    await setUp(player, 'Connect Four', 'Perfect');
    await pastePosition(player, HARD_POSITION);
    await player.sees('The computer is thinking');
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
    await startLongThought();
    await killExtensionHost();
    await continueFromMenu('Connect Four, move 6');
    await finishesThinking();
  });

  it('survives a reload during the computer’s turn', async () => {
    await startLongThought();
    await player.reload();
    await finishesThinking();
  });

  it('survives the worker crashing', async () => {
    const installed = readdirSync(player.extensionsDir).find((name) => name.startsWith('simp-city.'));
    const script = join(player.extensionsDir, installed, 'dist', 'node', 'worker.js');
    const original = readFileSync(script);
    await player.run('View: Close Editor');
    try {
      writeFileSync(
        script,
        "require('node:worker_threads').parentPort.on('message', () => process.exit(9));",
      );
      await setUp(player, 'Connect Four', 'Easy');
      await player.press('4');
      await player.sees('The computer player stopped unexpectedly. Your game is safe');
    } finally {
      writeFileSync(script, original);
    }
    await player.button('Resume').click();
    await positionIs(player, /^4\d$/);
  });

  it('keeps the games of two windows apart', async () => {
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
