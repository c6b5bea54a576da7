// What is stored, across versions, browser tabs and machines.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { hashOf } from '../../src/extension/storage/json';
import { EXTENSION_ID, ROOT, scratchFolder, VSIX } from '../../tools/paths';
import { installExtensions, installInto, launchEditor } from '../../tools/vscode/editor';
import { provideServer } from '../../tools/vscode/programs';
import { eventually } from '../support/eventually';
import { buildOn, finishCity, squaresOf } from './moves';
import { Player, SETTLING_MS, usePlayer } from './player';

const RELEASED_COMMIT = '931921e';
const SQUARES = squaresOf(4, 4);

/** Builds the released package from the repository's history, numbered so that today's is an update to it. */
function packageReleased() {
  const folder = scratchFolder();
  const run = (program, ...args) => execFileSync(program, args, { cwd: folder });
  run('git', '-C', ROOT, 'archive', '--output', join(folder, 'source.tar'), RELEASED_COMMIT);
  run('tar', '-xf', 'source.tar');
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, version: '0.9.0' }));
  run(process.execPath, require.resolve('@vscode/vsce/vsce'), 'package', '--out', 'released.vsix');
  return join(folder, 'released.vsix');
}

/** Runs a command, and gives its file dialog a path. */
async function chooseFile(player, command, path) {
  await player.run(`Simp City: ${command}`);
  await player.page.locator('.quick-input-title', { hasText: command }).waitFor();
  const input = player.page.locator('.quick-input-box input');
  // The dialog writes its own path into the box while it reads the first folder.
  await eventually(async () => {
    await input.fill(path);
    await pause(500);
    assert.equal(await input.inputValue(), path);
  });
  await input.press('Enter');
}

describe('upgrading from the released package', () => {
  const player = new Player();
  after(() => player.editor?.close());

  it('keeps the high score, its name, the streak, the save and the running game', async function () {
    this.timeout(400_000);
    const extensionsDir = await installExtensions(packageReleased());
    Object.assign(player, { editor: await launchEditor({ extensionsDir }), folder: scratchFolder() });
    await player.openWindow();
    await player.open('Daily City', 'Turn 1 of 16');
    const score = await finishCity(player);
    await player.type('Zoë\n');
    await player.sees('Entered as Zoë');
    await player.open('New Game', 'Turn 1 of 16');
    await buildOn(player, SQUARES.slice(0, 3));
    await player.type('5');
    await player.sees('Game saved');
    await player.run('View: Close Editor');

    await installInto(extensionsDir, VSIX);
    await player.restart();
    // Only today's version shows this with no tab to restore.
    await player.reads(player.statusBar, /Turn 4\/16/);
    await player.open('High Scores', new RegExp(`Zoë \\S+ ${score} .*Games 1 .*streak: 1 day`));
    await player.open('Load Saved Game', 'Game loaded: Simp City, turn 4');
    await buildOn(player, SQUARES.slice(3));
    await player.sees('High score: place');
    await player.restart();
    await player.open('High Scores', /Zoë.*Games 2 .*streak: 1 day/);
  });
});

// The desktop opens a folder in one window only, and has file dialogs that Playwright cannot reach.
if (provideServer()) {
  describe('the log in the web host', () => {
    const player = usePlayer({ settings: { 'remote.extensionKind': { [EXTENSION_ID]: ['web'] } } });

    it('keeps a finished game, and an import large enough to be compressed', async () => {
      const frozen = readFileSync(join(ROOT, 'test/fixtures/records-v1.jsonl'), 'utf8').trim().split('\n');
      const names = Array.from({ length: 30 }, (_, at) =>
        JSON.stringify({ kind: 'name', id: `g${at}`, at, name: 'x' }),
      );
      const body = [...frozen.slice(1), ...names].join('\n');
      const path = join(player.folder, 'records.jsonl');
      writeFileSync(path, `${JSON.stringify({ ...JSON.parse(frozen[0]), hash: hashOf(body) })}\n${body}`);
      await player.newCity();
      await finishCity(player);
      await chooseFile(player, 'Import Records', path);
      await player.sees('Records imported: 3 new games');
      await player.restart();
      await player.open('High Scores', /Zoë.*Games 3 /);
    });
  });

  describe('one folder in two browser tabs', () => {
    const player = usePlayer();
    let other;

    it('keeps a save that the other tab’s stale state would overwrite', async () => {
      await player.newCity();
      await buildOn(player, SQUARES.slice(0, 2));
      await player.sees('Turn 3 of 16');
      await pause(SETTLING_MS);
      other = Object.assign(new Player(), { editor: player.editor, folder: player.folder });
      await other.openWindow();
      await other.reads(other.statusBar, /Turn 3\/16/);
      await other.open('Continue Game', 'Turn 3 of 16');

      await player.open('Continue Game', 'Turn 3 of 16');
      await buildOn(player, SQUARES.slice(2, 12));
      await player.sees('Turn 13 of 16');
      await player.open('Save Game', 'Game saved');
      await pause(SETTLING_MS);
      await other.open('Main Menu', 'Start new game');
      await pause(SETTLING_MS);
      await player.reload();
      await player.open('Load Saved Game', 'Game loaded: Simp City, turn 13');
      await player.doesNotSee('Practice');
    });

    it('has one result for a game that both finish, and shows it on High scores that were already open', async () => {
      await other.open('Load Saved Game', /turn 13|unsaved moves/);
      await other.agreeIfAsked('Turn 13 of 16');
      await other.open('High Scores', 'No ranked games yet');
      await player.open('Continue Game', 'Turn 13 of 16');
      await buildOn(player, SQUARES.slice(12));
      await player.sees('High score: place 1');
      await other.sees(/Games 1 /);
      await other.open('Continue Game', 'Turn 13 of 16');
      await buildOn(other, SQUARES.slice(12));
      await other.sees('City complete');
      await other.open('High Scores', /Games 1 /);
      await other.page.close();
    });

    it('exports its records, and imports them once after they are cleared', async () => {
      const path = join(player.folder, 'records.jsonl');
      await player.open('High Scores', /Games 1 /);
      await player.glance('high scores with export and import');
      await chooseFile(player, 'Export Records', path);
      await player.sees('Records exported');
      await player.open('Clear Records', 'Clear all records?');
      await player.agreeIfAsked('No ranked games yet');
      writeFileSync(path, `\uFEFF${readFileSync(path, 'utf8').replaceAll('\n', '\r\n')}`);
      await chooseFile(player, 'Import Records', path);
      await player.sees(/Games 1 .*Records imported: 1 new game/);
      await chooseFile(player, 'Import Records', path);
      await player.sees(/Games 1 .*Nothing new/);
    });

    it('deals the Daily City of the browser’s date, not the server’s', async () => {
      // One of these two zones is always on another date than the server's.
      const dateIn = (timeZone?) => new Date().toLocaleDateString('sv', { timeZone });
      const timezoneId = ['Pacific/Kiritimati', 'Etc/GMT+12'].find((zone) => dateIn(zone) !== dateIn());
      const context = await player.page.context().browser().newContext({ timezoneId });
      const page = await context.newPage();
      await page.goto(player.page.url(), { waitUntil: 'commit' });
      const traveller = Object.assign(new Player(), { editor: { openWindow: async () => page } });
      await traveller.openWindow();
      await traveller.open('Daily City', 'Turn 1 of 16');
      assert.ok((await traveller.ui.locator('body').innerHTML()).includes(dateIn(timezoneId)));
      await context.close();
    });
  });
}
