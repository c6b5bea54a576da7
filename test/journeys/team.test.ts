// The team folder on a real disk, and the file of records, in both extension hosts.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dailyDeal } from '../../src/engine/simp-city/daily';
import { EXTENSION_ID, scratchFolder } from '../../tools/paths';
import { provideServer } from '../../tools/vscode/programs';
import { playedOut, signedResult, typed } from '../support/cities';
import { eventually } from '../support/eventually';
import { TODAY } from '../support/player';
import { useEditor } from './player';

const DAILY = { kind: 'island', date: TODAY };

for (const [host, kind] of [
  ['Node', 'workspace'],
  ['web', 'web'],
]) {
  describe(`files in the ${host} host`, () => {
    const [folder, elsewhere] = [scratchFolder(), scratchFolder()];
    const player = useEditor({
      settings: { 'simpCity.teamFolder': folder, 'remote.extensionKind': { [EXTENSION_ID]: [kind] } },
    });

    it('reads a teammate’s file from the folder in the user’s settings, and writes its own', async () => {
      const [ann, bob] = ['Ann', 'Bob'].map((name, at) => signedResult(DAILY, at, { name, player: at + 1 }));
      writeFileSync(join(folder, 'ann.txt'), `\uFEFF${ann.text.replaceAll('\n', '\r\n')}`);
      writeFileSync(join(elsewhere, 'bob.txt'), bob.text);
      if (process.platform !== 'win32') symlinkSync(join(elsewhere, 'bob.txt'), join(folder, 'link.txt'));
      await player.open('Main Menu', `1 has played · ${ann.score} to beat`);
      await player.open('Daily Island', 'Turn 1');
      await player.type(typed(playedOut(dailyDeal(DAILY), 5)));
      await player.sees(/(ahead of|behind|Level with) Ann/);
      await eventually(async () => {
        const own = readdirSync(folder).filter((name) => name.startsWith('simp-city-'));
        assert.equal(own.length, 1);
        assert.match(readFileSync(join(folder, own[0]), 'utf8'), /Daily Island 2026-12-25[^]*SC4-/);
      });
    });

    // The desktop asks where to save, in a dialog that Playwright cannot reach.
    if (provideServer())
      it('downloads its records with the tab closed, and imports them after they are cleared', async () => {
        const path = join(elsewhere, 'records.jsonl');
        await player.run('View: Close All Editors');
        const [download] = await Promise.all([
          player.page.waitForEvent('download'),
          player.run('Simp City: Export Records'),
        ]);
        assert.match(download.suggestedFilename(), /^simp-city-records-.*\.jsonl$/);
        await download.saveAs(path);
        await player.clearRecords();
        writeFileSync(path, `\uFEFF${readFileSync(path, 'utf8').replaceAll('\n', '\r\n')}`);
        for (const expected of ['Records imported: 1 new game', 'Nothing new']) {
          const chooser = player.page.waitForEvent('filechooser');
          await player.open('Import Records', 'Choose file');
          await player.takesALook();
          await player.press('Enter');
          await (await chooser).setFiles(path);
          await player.sees(expected);
        }
      });
  });
}
