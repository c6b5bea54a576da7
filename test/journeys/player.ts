// A person at a real VS Code with the packaged extension installed.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, VSIX } from '../../tools/paths';
import {
  installExtensions,
  launchEditor,
  QUIET_SETTINGS,
  type Editor,
  type EditorOptions,
} from '../../tools/vscode/editor';
import { packageExtension } from '../../tools/vscode/package-extension';
import { provideServer } from '../../tools/vscode/programs';
import { runCommand, webviewOf, whenReady } from '../../tools/vscode/workbench';
import { eventually, PATIENCE_MS } from '../support/eventually';
import { Player, TODAY } from '../support/player';
import { recordOf, storedInBrowser, storedInFiles } from './stored';

/** Without a GPU, animations cost more than the rest of a move. */
const SETTINGS = { 'workbench.colorTheme': 'Dark Modern', 'workbench.reduceMotion': 'on' };

interface Options extends Partial<EditorOptions> {
  /** Folders beside this file, each another extension to install. */
  companions?: string[];
  /** For a released version that takes its date from the host. */
  hasRealDate?: boolean;
}

let installed: Promise<string> | undefined;

export function newFolder() {
  const folder = join(scratchFolder(), 'my-project');
  mkdirSync(folder);
  return folder;
}

/** Moves the clock of each webview to noon on the tests' day. The App takes its date from the page. */
const shiftedDate = () => `if (window !== top) {
  const lead = ${new Date(`${TODAY}T12:00`).getTime() - Date.now()};
  const { now } = Date;
  Date = class extends Date {
    constructor(...parts) { parts.length ? super(...parts) : super(now() + lead); }
    static now() { return now() + lead; }
  };
}`;

export class EditorPlayer extends Player {
  editor!: Editor;
  folder: string | undefined;
  extensionsDir!: string;
  private settings = {};
  private hasPlayedHere = false;

  async arrive({ companions = [], hasRealDate, ...options }: Options = {}) {
    this.settings = { ...SETTINGS, ...options.settings };
    this.extensionsDir =
      options.extensionsDir ??
      (await (companions.length > 0
        ? installExtensions(VSIX, ...companions.map((name) => packageExtension(join(__dirname, name))))
        : (installed ??= installExtensions(VSIX))));
    this.editor = await launchEditor({
      ...options,
      isBare: true,
      extensionsDir: this.extensionsDir,
      settings: this.settings,
    });
    await this.openWindow(newFolder());
    // This server ignores the setting that turns the question off.
    if (options.isRestricted && provideServer()?.name === 'openvscode-server')
      await this.page.getByRole('button', { name: "No, I don't trust the authors" }).click();
    if (!hasRealDate) await this.page.context().addInitScript(shiftedDate());
  }

  private async openWindow(folder: string | undefined) {
    this.folder = folder;
    this.page = await this.editor.openWindow(folder);
    this.page.setDefaultTimeout(PATIENCE_MS);
    this.page.on('console', (message) => {
      const isOurs =
        /dist\/webview/.test(message.location().url) ||
        /Content Security Policy.*'nonce-[0-9a-f]{8}-/.test(message.text());
      if (isOurs && message.type() === 'error') this.complaints.push(message.text());
    });
    await whenReady(this.page);
  }

  /** Lends the same person another window, on a folder or on none, and closes it afterwards. */
  async inAnotherWindow(folder: string | undefined, play: (other: EditorPlayer) => Promise<unknown>) {
    const other = Object.assign(new EditorPlayer(), { editor: this.editor, complaints: this.complaints });
    await other.openWindow(folder);
    await play(other).finally(() => other.page.close());
  }

  /** For a case that needs a folder with no game in it. */
  async findsEmptyFolder() {
    if (this.hasPlayedHere) await this.restart(newFolder());
    this.hasPlayedHere = false;
  }

  /** Call `hasStored` first: what is not stored yet may be lost. */
  async reload() {
    await Promise.all([this.page.waitForEvent('load'), this.run('Developer: Reload Window')]);
    await whenReady(this.page);
  }

  /** Closes the window, and opens another. */
  async restart(folder = this.folder, meanwhile = () => {}) {
    await this.page.goto('about:blank');
    await this.page.close();
    meanwhile();
    await this.openWindow(folder);
  }

  /** The ID of the game on show. */
  async gameId() {
    return (await this.ui.locator('[data-scene]').getAttribute('data-scene')).split(' ')[0];
  }

  /** Waits until some text would survive a crash. A number stands for the game on show, at so many moves. */
  async hasStored(wanted: RegExp | number) {
    const pattern = typeof wanted === 'number' ? recordOf(await this.gameId(), wanted) : wanted;
    await eventually(async () => assert.match(await this.stored(), pattern));
  }

  async stored() {
    return storedInFiles(this.editor.dataDir) + (await storedInBrowser(this.page));
  }

  /** Replaces the settings that were changed since arriving. A server does not watch their file, so it is edited. */
  async set(settings: object) {
    await this.run('Preferences: Open User Settings (JSON)');
    await this.page.locator('.monaco-editor[data-uri$="settings.json"] .view-lines').click();
    await this.page.evaluate(
      (text) => navigator.clipboard.writeText(text),
      JSON.stringify({ ...QUIET_SETTINGS, ...this.settings, ...settings }),
    );
    const unsaved = this.page.locator('.tab.active.dirty');
    await this.press('ControlOrMeta+a', 'ControlOrMeta+v');
    await unsaved.waitFor();
    await this.press('ControlOrMeta+s');
    await unsaved.waitFor({ state: 'detached' });
    await this.run('View: Close Editor');
  }

  get ui() {
    return webviewOf(this.page);
  }

  get statusBar() {
    return this.page.locator('.statusbar-item[id$="simpCity.status"]');
  }

  get tabs() {
    return this.page.locator('.part.editor').getByRole('tab', { name: /^Simp City/ });
  }

  /** The lines of the text editor on show. */
  get code() {
    return this.page.locator('.editor-instance .view-lines');
  }

  run(title: string) {
    this.hasPlayedHere ||= title.startsWith('Simp City');
    return runCommand(this.page, title);
  }

  async open(title: string, expected: string | RegExp) {
    // The page may show the expected text already, so it is marked as stale until the command has been drawn.
    // Marking waits for no page, and fails if there is none or it is going. Then the next page is new anyway.
    if (title !== 'Show or Hide Game')
      await this.body
        .evaluateAll(() => {
          window.isStale = true;
          addEventListener('message', ({ data }) => data?.snapshot && (window.isStale = false));
        })
        .catch(() => {});
    await this.run(`Simp City: ${title}`);
    await eventually(async () => assert.ok(await this.body.evaluate(() => !window.isStale)));
    await this.sees(expected);
    await this.hasKeyboard();
  }

  /** Imports a file of records. */
  async importFile(path: string) {
    // Listening takes effect in its own time, so it begins well before the press.
    const chooser = this.page.waitForEvent('filechooser', { timeout: 0 });
    chooser.catch(() => {});
    await this.open('Import Records', 'Choose file');
    await this.takesALook();
    await this.press('Enter');
    await (await chooser).setFiles(path);
  }

  /** Saves the game on show, in place of any other. */
  async save(key = 'ControlOrMeta+s') {
    await this.press(key);
    await this.agreeIfAsked('Game saved');
  }

  /** Opens a new text file, with the keyboard in it. */
  async opensTextEditor() {
    await this.run('File: New Untitled Text File');
    await this.page.locator('.editor-instance .monaco-editor.focused').waitFor();
    await this.reads(this.code, /^\s*$/);
  }

  async clearRecords() {
    await this.open('High Scores', 'Statistics');
    await this.open('Clear Records', 'Clear all records?');
    await this.agreeIfAsked('No ranked games yet');
  }
}

/** Gives the surrounding `describe` one editor, whose page must raise no error. Each case starts its own games. */
export function useEditor(options: Options | (() => Promise<Options>) = {}) {
  const player = new EditorPlayer();
  before(async () => player.arrive(typeof options === 'function' ? await options() : options));
  afterEach(async function () {
    await player.recordFailure(this.currentTest);
    assert.deepEqual(player.complaints.splice(0), []);
    assert.equal(await player.page.getByText('Something went wrong').count(), 0);
  });
  after(() => player.editor?.close());
  return player;
}
