// The page's line to the extension host: sends intents, and knows when an answer is still to come.
import { t } from '../../engine/words';
import type { Moment } from '../../extension/calendar';
import type {
  Focus,
  HostMessage,
  Intent,
  Notice,
  PageMessage,
  PageSettings,
  Snapshot,
} from '../../extension/protocol';
import { vscode } from './vscode-api';

export interface Reply {
  /** Runs once the answer is drawn, unless it was a refusal. */
  accepted?(): void;
  /** Takes over showing a refusal, which then stays out of the message line. */
  refused?(message: string): void;
  /** Runs either way. */
  answered?(): void;
}

/** One more than any parser takes, so that an enormous paste is refused without being sent whole. */
export const LONGEST_SENT = 100_001;
const SILENCE_LIMIT_MS = 5000;
/** Keys wait this long for the computer's move. Any later, and playing them would be a surprise. */
const QUICK_REPLY_MS = 1500;
const SILENCE: Notice = {
  id: -1,
  tone: 'problem',
  text: t`The extension is not answering. Your moves are kept: run “Simp City: Main Menu” and choose Continue.`,
};

const awaited = new Map<number, Reply>();
let draw: (snapshot: Snapshot) => void;
let latest: Snapshot | undefined;
let lastSerial = 0;
let noticeShownElsewhere: number | undefined;
/** The page's own message, which like the host's lasts until the player next acts. */
let ownNotice: Notice | undefined;
let lastOwnNoticeId = SILENCE.id;
let silenceTimer: number | undefined;
let computerTimer: number | undefined;
let onSettled = (): void => {};
let onCommand: (intent: Intent) => void = send;

const post = (message: PageMessage): void => vscode.postMessage(message);

/** The host may be on a server in another time zone, so it is told the player's. */
const clock = (): Moment => ({ time: Date.now(), utcOffset: -new Date().getTimezoneOffset() });

/** Asks for the first snapshot, and passes on each one that comes. */
export function connect(drawSnapshot: (snapshot: Snapshot) => void): void {
  draw = drawSnapshot;
  const report = (error: unknown): void =>
    post({ type: 'error', details: String(error instanceof Error ? error.stack : error).slice(0, 2000) });
  window.addEventListener('error', (event) => event.error && report(event.error));
  window.addEventListener('unhandledrejection', (event) => report(event.reason));
  window.addEventListener('message', ({ data }: MessageEvent<HostMessage | undefined>) => {
    if (data?.type === 'command') onCommand(data.intent);
    else if (data?.snapshot) receive(data);
  });
  post({ type: 'ready', clock: clock() });
}

/** The game's keybindings apply only while the page has the focus. */
export const reportFocus = (focus: Focus): void => post({ type: 'focus', focus });

/** Tells the host what the player did. */
export function send(intent: Intent, reply: Reply = {}): void {
  ownNotice = undefined;
  post({
    type: 'intent',
    serial: expect(reply),
    snapshotRevision: latest?.snapshotRevision ?? 0,
    intent,
    clock: clock(),
  });
}

/** Resolves once a message has been to the host and back. It changes nothing there. */
export function ping(): Promise<void> {
  return new Promise((answered) => post({ type: 'ping', serial: expect({ answered }) }));
}

/** Returns the serial number that the answer will have. */
function expect(reply: Reply): number {
  awaited.set(++lastSerial, reply);
  silenceTimer ??= window.setTimeout(reportSilence, SILENCE_LIMIT_MS);
  return lastSerial;
}

/** Puts a message of the page's own in the message line, in place of the host's. */
export function showNotice(tone: Notice['tone'], text: string): void {
  ownNotice = { id: --lastOwnNoticeId, tone, text };
  if (latest) drawWithNotices(latest);
}

function drawWithNotices(snapshot: Snapshot): void {
  const notices = snapshot.notices.filter(({ id }) => id !== noticeShownElsewhere);
  draw({ ...snapshot, notices: ownNotice ? [ownNotice] : notices });
}

/** Whether the page is about to change, so that a key should wait for it. */
export function isAwaitingHost(): boolean {
  return !latest || awaited.size > 0 || computerTimer !== undefined;
}

/** Calls back each time that the wait may be over. */
export function whenSettled(listener: () => void): void {
  onSettled = listener;
}

/** Calls back with each command that a keybinding runs. */
export function whenCommanded(listener: (intent: Intent) => void): void {
  onCommand = listener;
}

/** The screen of the last snapshot. */
export const currentScreen = (): Snapshot['screen'] | undefined => latest?.screen;

/** The user's settings, as of the last snapshot. */
export function currentSettings(): PageSettings {
  return latest?.settings ?? { singleKeyShortcuts: true };
}

function receive(message: Exclude<HostMessage, { type: 'command' }>): void {
  const { snapshot, serial = 0 } = message;
  const reply = awaited.get(serial);
  const refusal = snapshot.notices.find(({ tone }) => tone === 'refusal');
  awaited.delete(serial);
  if (reply?.refused && refusal) noticeShownElsewhere = refusal.id;
  // Any snapshot shows that the host is there, even while an answer is still to come.
  clearTimeout(silenceTimer);
  silenceTimer = awaited.size > 0 ? window.setTimeout(reportSilence, SILENCE_LIMIT_MS) : undefined;
  timeComputer(snapshot);

  if (
    snapshot.snapshotRevision !== latest?.snapshotRevision ||
    snapshot.notices.at(-1)?.id !== latest.notices.at(-1)?.id
  )
    ownNotice = undefined;
  latest = snapshot;
  drawWithNotices(snapshot);
  if (refusal) reply?.refused?.(refusal.text);
  else reply?.accepted?.();
  reply?.answered?.();
  onSettled();
}

function timeComputer(next: Snapshot): void {
  const isChoosing = (snapshot?: Snapshot): boolean =>
    snapshot?.screen.name === 'game' && snapshot.screen.thinking === 'move';
  const stop = (): void => (computerTimer = void clearTimeout(computerTimer));
  if (!isChoosing(next)) return stop();
  if (isChoosing(latest)) return;
  computerTimer = window.setTimeout(() => {
    stop();
    onSettled();
  }, QUICK_REPLY_MS);
}

function reportSilence(): void {
  silenceTimer = undefined;
  if (latest) draw({ ...latest, notices: [SILENCE] });
}

/** A button's handler that sends an intent. */
export const sender = (intent: Intent) => (): void => send(intent);
