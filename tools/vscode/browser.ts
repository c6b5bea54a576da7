// A headless Chromium that can reach this machine and nothing else.
import { chromium, type Browser } from 'playwright-core';
import { provideChromium } from './programs';

const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--host-resolver-rules=MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** Finds or installs Chromium, and starts it. */
export function launchBrowser(): Promise<Browser> {
  // Playwright hides scroll bars, which would hide what they do to a narrow layout.
  return chromium.launch({
    executablePath: provideChromium(),
    args: [...OFFLINE, '--disable-gpu'],
    ignoreDefaultArgs: ['--hide-scrollbars'],
  });
}
