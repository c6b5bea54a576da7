// Clear Records, Export Records and Import Records.
import { refuse } from '../../engine/result';
import { plural, sentences, t } from '../../engine/words';
import type { Services } from '../services';
import { Log } from '../storage/log/log';
import { formatRecordsFile, parseRecordsFile } from '../storage/log/records-file';
import { waitAtMost } from '../storage/backend';
import { RESULT } from '../storage/log/results';
import { confirm, type Action, type ActionResult } from '../action';

/** Clears the records in every window, after asking. */
export async function clearRecords(services: Services, action: Action): Promise<ActionResult> {
  const { platform, storage, navigation, hooks } = services;
  const text = t`This deletes every finished game and high score, the statistics, the daily streak, your wins and losses, your team’s results, and any damaged data that was kept aside. It does so for every VS Code profile here, as they all share these records. Running and saved games stay.`;
  const question = confirm(action, t`Clear all records?`, text, t`Clear records`);
  if (question) return question;
  for (const each of hooks) each.onClear?.(services);
  storage.clearRecords();
  if (await waitAtMost(platform, storage.write())) navigation.tell('success', t`Records cleared.`);
}

/** Gives the whole log to the page, to download. */
export function exportRecords({ platform, storage: { log }, navigation, clock }: Services): ActionResult {
  const file = `simp-city-records-${clock.today()}.jsonl`;
  platform.exportFile(file, formatRecordsFile(log));
  const gaps = [
    log.damaged.size + log.files.damaged.length > 0 &&
      t`Some of your records are damaged or cannot be read, and the file lacks those.`,
    !platform.seesOtherWindows &&
      t`The file lacks any games finished in other browser tabs since this one was loaded. To include them, reload this tab and export again.`,
  ].filter(Boolean);
  navigation.tell(
    gaps.length > 0 ? 'problem' : 'success',
    sentences(t`Records exported, as a download called ${file}.`, ...gaps),
  );
}

/** Merges a file of the player's choice into the log: all of it, or none. */
export async function importRecords(
  services: Services,
  action: Action<'importRecords'>,
): Promise<ActionResult> {
  const { platform, storage, navigation, hooks } = services;
  if (action.text === undefined) return platform.importFile();
  const { log } = storage;
  const lines = parseRecordsFile(log, action.text);
  if (!lines.ok) return lines;
  const imported = new Log(platform, [RESULT, ...hooks.flatMap((each) => each.entryTypes ?? [])]);
  for (const line of lines.value) imported.addLine(line);
  const question = hooks.map((each) => each.importQuestion?.(services, imported, action)).find(Boolean);
  if (question) return question;
  const before = log.all(RESULT).length;
  if (lines.value.filter((line) => log.addLine(line)).length === 0)
    return navigation.tell('success', t`Nothing new: you have all of these records already.`);
  const games = log.all(RESULT).length - before;
  storage.backUp();
  if (!(await waitAtMost(platform, storage.write())))
    return refuse(
      'unwritten',
      t`The records have not been written yet. Keep the file, in case they cannot be.`,
    );
  navigation.tell(
    'success',
    games > 0
      ? plural(games, t`Records imported: ${games} new game.`, t`Records imported: ${games} new games.`)
      : t`Records imported.`,
  );
}
