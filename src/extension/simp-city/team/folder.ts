// The team folder: each installation writes one file there, and reads the others as it would a paste.
import { isOver } from '../../../engine/match';
import { parseChat } from '../../../engine/simp-city/sharing/chat';
import { t } from '../../../engine/words';
import { confirm, type Action, type ActionResult } from '../../action';
import type { SharedFolder } from '../../platform';
import type { ReadonlyServices, Services } from '../../services';
import { sessionOnScreen } from '../../state/sessions';
import { randomId, waitAtMost } from '../../storage/backend';
import { ownName } from '../own-name';
import { OWN_FILE, type RivalResult } from './entries';
import { recentResults } from './own-id';
import { entriesOf, keepResult } from './paste';
import type { FolderStatus } from './protocol';

const MOST_FILES = 500;
const SLOW_MS = 3000;
/** A screen that stays open is brought up to date this often. */
const REREAD_MS = 30_000;
const WHAT_IS_WRITTEN = t`Simp City writes one small text file in the team folder, with your name, your random player ID and your last 14 daily results. It changes nothing else there.`;

/** What has been read of one folder. */
class Reading {
  status: FolderStatus = { state: 'reading', unread: 0 };
  /** What was on show at the last start, and when. */
  occasion = '';
  isBusy = false;
  /** Each file as it was last taken in, so that it is replayed only once. */
  readonly files = new Map<string, { text: string; isWhole: boolean }>();
}
const newReading: (log: unknown, path: string) => Reading = () => new Reading();

/** The log holds it, so it starts afresh when the page closes or the records are cleared. None with no folder. */
export function readingOf({ platform, storage }: ReadonlyServices): Reading | undefined {
  const folder = platform.teamFolder();
  return folder && storage.log.derive(newReading, folder.path);
}

/** Says what will be written, and then lets the player choose the folder, or stop using it. */
export function chooseTeamFolder(
  { platform, navigation }: Services,
  action: Action<'chooseTeamFolder'>,
): ActionResult {
  if (navigation.route.name !== 'team') navigation.go({ name: 'team' });
  const question = confirm(action, t`Use a team folder?`, WHAT_IS_WRITTEN, t`Choose folder`);
  if (action.stops || !question) return platform.chooseTeamFolder(!action.stops);
  const stop = { label: t`Stop using the folder`, action: { ...action, stops: true } };
  return platform.teamFolder() ? { ...question, choices: [...question.choices, stop] } : question;
}

/** Starts an exchange with the folder when the menu, an ending or the team comes on show. Nothing waits for it. */
export function followFolder(services: Services): void {
  const { platform, navigation, storage } = services;
  const [folder, reading, session] = [platform.teamFolder(), readingOf(services), sessionOnScreen(services)];
  const isDue = session
    ? isOver(session.match)
    : ['menu', 'team', 'standings'].includes(navigation.route.name);
  if (!folder || !reading || reading.isBusy || !isDue) return;
  const occasion = [
    navigation.snapshotRevision,
    ownName(storage.log),
    Math.floor(+platform.now() / REREAD_MS),
  ].join();
  if (occasion === reading.occasion) return;
  Object.assign(reading, { occasion, isBusy: true });
  if (storage.log.all(OWN_FILE).length === 0) {
    storage.log.add(OWN_FILE, randomId(platform), {});
    navigation.tell('news', WHAT_IS_WRITTEN);
  }
  void exchange(services, folder, reading).finally(() => (reading.isBusy = false));
}

async function exchange(services: Services, folder: SharedFolder, reading: Reading): Promise<void> {
  const [{ platform, storage }, { log }] = [services, services.storage];
  const results: RivalResult[] = [];
  const show = (state: FolderStatus['state'], unread = 0): void =>
    services.enqueue(() => {
      for (const result of results.splice(0)) keepResult(storage.log, result);
      reading.status = { state, unread };
    });
  const stopWaiting = platform.setTimer(SLOW_MS, () => show('slow'));
  const listed = await folder
    .list()
    .catch(() => show('missing'))
    .finally(stopWaiting);
  if (!listed) return;
  // Two windows may each have named the file. Both names are stored before either is used.
  await Promise.allSettled([storage.write().then(log.read)]);
  const [own, ownText] = [`simp-city-${log.all(OWN_FILE)[0].id}.txt`, log.derive(recentResults)];
  const before = listed.includes(own) ? folder.read(own) : Promise.resolve('');
  const writing = before.then((text) => (text === ownText ? undefined : folder.write(own, ownText)));
  const written = writing.then(() => 'ready' as const).catch(() => 'read-only' as const);

  const names = listed.filter((name) => name !== own && /\.txt$/i.test(name)).sort();
  let unread = names.length;
  for (const name of names.slice(0, MOST_FILES)) {
    const text = await waitAtMost(platform, folder.read(name), SLOW_MS).catch(() => undefined);
    if (text && text !== reading.files.get(name)?.text) {
      const chat = parseChat(text);
      if (chat.ok) results.push(...entriesOf(chat.value.results));
      reading.files.set(name, { text, isWhole: chat.ok && chat.value.badCodes.length === 0 });
    }
    if (text === '' || (text && reading.files.get(name)?.isWhole)) unread--;
  }
  show((await waitAtMost(platform, written, SLOW_MS)) ?? 'slow', unread);
}
