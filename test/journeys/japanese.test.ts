// The editor's display language reaches the manifest, the status bar, the page and the worker.
import assert from 'node:assert/strict';
import { bundlePath, manifestPath, readMessages } from '../../tools/l10n/messages';
import { provideServer } from '../../tools/vscode/programs';
import { whenReady } from '../../tools/vscode/workbench';
import { useEditor } from './player';

const BUNDLE = readMessages(bundlePath('ja'));
const MANIFEST = readMessages(manifestPath('ja'));

/** The Japanese of a message, with anything in its placeholders. */
const japanese = (english: string) =>
  new RegExp(BUNDLE[english].replace(/[.()/]/g, '\\$&').replace(/\{\d\}/g, '.+'));

// The desktop would need a language pack.
if (provideServer())
  describe('in Japanese', () => {
    const player = useEditor();

    it('plays a city, with a hint', async () => {
      await player.page.context().addInitScript("globalThis._VSCODE_NLS_LANGUAGE = 'ja'");
      await player.page.reload();
      await whenReady(player.page);
      await player.open(MANIFEST['command.newGame'], japanese('Turn {0} of {1}'));
      assert.equal(await player.ui.locator('html').getAttribute('lang'), 'ja');
      await player.type('1b2\nt');
      await player.answer(japanese('Make this a practice game?'));
      await player.reads(player.ui.locator('.hint'), japanese('Build {0}.'));
      await player.reads(player.statusBar, japanese('Score {0} · Turn {1}/{2}'));
      await player.glance('ja editor');
      await player.sees(japanese('Practice'));
    });
  });
