// A virtual X display with its programs. Keys, the clipboard and pictures go through it, and not through a driver.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { scratchFolder } from '../paths';
import { PATIENCE_MS, waitFor } from './browser';

const SCREEN = { width: 1280, height: 900 };

/** Any number is free, since the display's only socket belongs to the network namespace. */
const DISPLAY = ':87';

export class Display {
  readonly home = scratchFolder();
  /** Nothing else is inherited, so that no program finds the user's own desktop, profile or proxy. */
  private readonly env = { PATH: process.env.PATH, HOME: this.home, LANG: 'C.UTF-8', DISPLAY };
  private readonly children: ChildProcess[] = [];

  static async open(): Promise<Display> {
    const display = new Display();
    const screen = ['-screen', '0', `${SCREEN.width}x${SCREEN.height}x24`, '-fbdir', display.home];
    // With -displayfd it makes no lock file, which being killed would leave behind.
    display.start('Xvfb', [DISPLAY, ...screen, '-displayfd', '1', '-nolisten', 'unix', '-noreset']);
    await waitFor('Xvfb to start', () => display.run('xdotool', 'getdisplaygeometry'));
    return display;
  }

  /** Starts a program in a process group of its own, which ends with the display or with this process. */
  start(program: string, args: string[]): void {
    const child = spawn(program, args, { env: this.env, detached: true, stdio: 'ignore' });
    this.children.push(child);
    process.prependOnceListener('exit', () => kill(child));
  }

  private run(program: string, ...args: string[]): string {
    const options = { env: this.env, timeout: PATIENCE_MS };
    return execFileSync(program, args, { ...options, encoding: 'utf8', stdio: 'pipe' });
  }

  /** Does a window manager's job for the window with this title: fills the screen, and gives it the keyboard. */
  focus(title: string): void {
    const size = [SCREEN.width, SCREEN.height].map(String);
    const actions = ['windowmove', '0', '0', 'windowsize', ...size, 'windowfocus', '--sync'];
    this.run('xdotool', 'search', '--onlyvisible', '--name', title, ...actions);
  }

  press(key: string): void {
    this.run('xdotool', 'key', key);
  }

  type(text: string): void {
    this.run('xdotool', 'type', '--', text);
  }

  clipboard(): string {
    return this.run('xclip', '-out', '-selection', 'clipboard');
  }

  /** Reads Xvfb's own frame buffer, which works even when the browser has hung. */
  async photograph(path: string): Promise<void> {
    // An XWD file ends with its pixels, each as blue, green, red and a spare byte.
    const dump = readFileSync(join(this.home, 'Xvfb_screen0'));
    const pixels = dump.subarray(-4 * SCREEN.width * SCREEN.height);
    for (let at = 0; at < pixels.length; at += 4) [pixels[at], pixels[at + 2]] = [pixels[at + 2], pixels[at]];
    mkdirSync(dirname(path), { recursive: true });
    await sharp(pixels, { raw: { ...SCREEN, channels: 4 } })
      .removeAlpha()
      .toFile(path);
  }

  async close(): Promise<void> {
    for (const child of this.children.toReversed()) if (kill(child)) await once(child, 'exit');
  }
}

/** Ends a program with all that it started. False if it had ended already. */
function kill({ pid, exitCode, signalCode }: ChildProcess): boolean {
  return pid !== undefined && exitCode === null && signalCode === null && process.kill(-pid, 'SIGKILL');
}
