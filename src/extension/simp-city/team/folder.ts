// The team folder: each installation writes one file there, and reads the others as it would a paste.
import { isOver } from '../../../engine/match';
import { parseChat } from '../../../engine/simp-city/sharing/chat';
import { t } from '../../../engine/words';
import { confirm, type Action, type ActionResult } from '../../action';
import type { SharedFolder } from '../../platform';
import { sessionOnScreen, type Services } from '../../services';
import { randomId, waitAtMost } from '../../storage/backend';
import type { Log } from '../../storage/log/log';
import { ownName } from '../own-name';
import { OWN_FILE, type RivalResult } from './entries';
import { recentResults } from './own-id';
import { entryOf, keepResults } from './paste';
import type { FolderStatus } from './protocol';

const MOST_FILES = 500;
/** A screen that stays open is brought up to date this often. */
const REREAD_MS = 30_000;
const SLOW_MS = 3000;

const WHAT_IS_WRITTEN = t`Simp City writes one small text file in the team folder, with your name, your random player ID and your last 14 daily results. It changes nothing else there.`;

interface Reading {
  status: FolderStatus;
  /** What was on show at the last start, and when. */
  shown?: string;
  startedAt: number;
  isBusy?: boolean;
  /** Each file's text as it was last taken in, so that it is replayed only once. */
  readonly texts: Map<string, { text: string; isWhole: boolean }>;
}

/** It is held by the log, so it starts afresh when the page is closed or the records are cleared. */
const newReading = (_: Log, path: string): Reading => ({
  status: { path, state: 'reading', files: 0, unread: 0 },
  startedAt: 0,
  texts: new Map(),
});

/** Null while no folder is chosen. */
export function folderStatus({ platform, storage }: Services): FolderStatus | null {
  const folder = platform.teamFolder();
  return folder ? storage.log.derive(newReading, folder.path).status : null;
}

/** Says what will be written, and then lets the player choose the folder, or stop using it. */
export function chooseTeamFolder(
  { platform, navigation }: Services,
  action: Action<'chooseTeamFolder'>,
): ActionResult {
  if (navigation.route.name !== 'team') navigation.go({ name: 'team' });
  if (action.stops) return platform.chooseTeamFolder(false);
  const question = confirm(action, t`Use a team folder?`, WHAT_IS_WRITTEN, t`Choose folder`);
  if (!question) return platform.chooseTeamFolder(true);
  const stop = { label: t`Stop using the folder`, action: { ...action, stops: true } };
  return platform.teamFolder() ? { ...question, choices: [...question.choices, stop] } : question;
}

/** Starts an exchange with the folder when the menu, an ending or the team comes on show. Nothing waits for it. */
export function followFolder(services: Services): void {
  const { platform, navigation, storage, enqueue } = services;
  const [{ log }, folder, session] = [storage, platform.teamFolder(), sessionOnScreen(services)];
  const isWanted = session
    ? isOver(session.match)
    : ['menu', 'team', 'standings'].includes(navigation.route.name);
  if (!folder || !isWanted) return;
  const reading = log.derive(newReading, folder.path);
  const [shown, now] = [`${navigation.revision} ${ownName(log)}`, platform.now().getTime()];
  if (reading.isBusy || (shown === reading.shown && Math.abs(now - reading.startedAt) < REREAD_MS)) return;
  Object.assign(reading, { shown, startedAt: now, isBusy: true });
  if (!log.get(OWN_FILE, 'self')) {
    log.add(OWN_FILE, 'self', { name: randomId(platform) });
    navigation.tell('news', WHAT_IS_WRITTEN);
  }
  const show = (change: Partial<FolderStatus>, results: readonly RivalResult[] = []): void =>
    enqueue(() => {
      keepResults(storage.log, results);
      reading.status = { ...reading.status, ...change };
    });
  void exchange(services, folder, reading.texts, () => show({ state: 'slow' }))
    .finally(() => (reading.isBusy = false))
    .then(
      ({ results, ...status }) => show(status, results),
      () => show({ state: 'missing' }),
    );
}

async function exchange(
  { platform, storage }: Services,
  folder: SharedFolder,
  texts: Reading['texts'],
  onSlow: () => void,
): Promise<Omit<FolderStatus, 'path'> & { results: RivalResult[] }> {
  const { log } = storage;
  const listed = await folder.list().finally(platform.setTimer(SLOW_MS, onSlow));
  // Two windows may each have named the file. Both names are stored before either is used, and the first stands.
  await storage.write().then(log.read);
  const own = `simp-city-${log.get(OWN_FILE, 'self')?.name}.txt`;
  async function writeOwn(): Promise<boolean> {
    const text = log.derive(recentResults);
    if (text !== (listed.includes(own) ? await folder.read(own) : '')) await folder.write(own, text);
    return true;
  }
  const isWritten = await waitAtMost(platform, writeOwn(), SLOW_MS).catch(() => false);
  const names = listed.filter((name) => name !== own && /\.txt$/i.test(name)).sort();
  const results: RivalResult[] = [];
  let unread = Math.max(0, names.length - MOST_FILES);
  for (const name of names.slice(0, MOST_FILES)) {
    const text = await waitAtMost(platform, folder.read(name), SLOW_MS).catch(() => undefined);
    if (text && text !== texts.get(name)?.text) {
      const chat = parseChat(text);
      if (chat.ok) results.push(...chat.value.results.map(entryOf));
      texts.set(name, { text, isWhole: chat.ok && chat.value.badCodes.length === 0 });
    }
    if (text === undefined || (text && !texts.get(name)?.isWhole)) unread++;
  }
  const state = isWritten === undefined ? 'slow' : isWritten ? 'ready' : 'read-only';
  return { state, files: names.length, unread, results };
}
