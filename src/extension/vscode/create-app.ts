// Gives the games what they need from VS Code. In the Node host it is a script of its own, loaded on first use.
import './set-language';
import * as vscode from 'vscode';
import { t } from '../../engine/words';
import { HOSTED_GAMES } from '../games';
import { App } from '../app';
import type { Platform } from '../platform';
import { filesUnder } from './files';
import type { GamePage } from './game-page';
import { pack, unpack } from './gzip';
import { assetReader, settings, wantsReminders, workspaceOf, type Host } from './host';
import { StatusBar } from './status-bar';
import { teamFolder } from './team-folder';

/** Starts the app, which shows only the status bar until a command or a restored tab asks for more. */
export function createApp(
  context: vscode.ExtensionContext,
  { name, home, crypto, startWorker, listFolder }: Host,
  page: GamePage,
): App {
  const log = vscode.window.createOutputChannel('Simp City', { log: true });
  const statusBar = new StatusBar();
  const platform: Platform = {
    workspace: workspaceOf(context),
    globalState: context.globalState,
    files: filesUnder(context.globalStorageUri, { crypto, listFolder }),
    pack,
    unpack,
    seesOtherWindows: vscode.env.uiKind === vscode.UIKind.Desktop || vscode.env.remoteName !== undefined,
    exportFile: (file, text) => page.postWhenShown({ type: 'download', name: file, text }),
    importFile: () => page.postWhenShown({ type: 'chooseFile' }),
    ...teamFolder(home),
    startWorker,
    readAsset: assetReader(context),
    settings: () => ({ singleKeyShortcuts: settings().get('singleKeyShortcuts', true) }),
    wantsReminders,
    turnOnReminders: () =>
      void settings().update('showDailyReminder', true, vscode.ConfigurationTarget.Global),
    now: () => new Date(),
    setTimer(milliseconds, run) {
      const timer = setTimeout(run, milliseconds);
      return () => clearTimeout(timer);
    },
    randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0],
    closePanel: () => void page.close(),
    logError: (details) => log.error(details),
  };
  const app = new App(platform, HOSTED_GAMES, {
    post: (message) => page.post(message),
    showStatus: (status) => statusBar.show(status),
    showFocus: (focus) => page.setFocus(focus),
    keepPageState: (state) => page.keepState(state),
    showProblem: (text) =>
      void vscode.window.showErrorMessage(text, t`Show Log`).then((choice) => choice && log.show()),
  });
  context.subscriptions.push(
    log,
    statusBar,
    vscode.window.onDidChangeWindowState(({ focused }) => focused && app.refresh()),
  );
  void app.refresh();
  log.info(`Running in the ${name} extension host.`);
  return app;
}
