// Clear Records, Export Records and Import Records.
import { refuse } from '../../engine/result';
import { counted } from '../../engine/words';
import { reasonOf } from '../errors';
import {
  formatRecordsFile,
  LARGEST_FILE_BYTES,
  parseRecordsFile,
  TOO_LARGE,
} from '../storage/log/records-file';
import { allResults } from '../storage/log/results';
import { confirm, type Action, type ActionResult } from '../action';
import type { Services } from '../services';

/** Clears the records in every window, after asking. */
export async function clearRecords({ storage, navigation }: Services, action: Action): Promise<ActionResult> {
  const text =
    'This deletes every finished game and high score, the statistics, the daily streak, your wins and losses, and any damaged data that was kept aside. Running and saved games stay.';
  const question = confirm(action, 'Clear all records?', text, 'Clear records');
  if (question) return question;
  storage.clearRecords();
  if (await storage.writeLog()) navigation.tell('success', 'Records cleared.');
}

/** Writes the whole log to a file of the player's choice. */
export async function exportRecords({
  platform,
  storage,
  navigation,
  clock,
}: Services): Promise<ActionResult> {
  await storage.read();
  if (!storage.log.isLoaded)
    return refuse('unread', 'Nothing was exported, as the records could not be read.');
  try {
    const name = `simp-city-records-${clock.today()}.jsonl`;
    if (await platform.exportFile(name, () => formatRecordsFile(storage.log)))
      navigation.tell('success', 'Records exported.');
  } catch (error) {
    return refuse('unwritten', `The file could not be written: ${reasonOf(error)}`);
  }
}

/** Merges a file of the player's choice into the log: all of it, or none. */
export async function importRecords({ platform, storage, navigation }: Services): Promise<ActionResult> {
  const { log } = storage;
  let text: string;
  try {
    const file = await platform.importFile();
    if (!file) return;
    if (file.size > LARGEST_FILE_BYTES) return TOO_LARGE;
    text = await file.read();
  } catch (error) {
    return refuse('unread', `Nothing was imported, as the file could not be read: ${reasonOf(error)}`);
  }
  const entries = parseRecordsFile(log, text);
  if (!entries.ok) return entries;
  await storage.read();
  const before = allResults(log).length;
  const hasNews = entries.value.filter((entry) => log.import(entry)).length > 0;
  const games = allResults(log).length - before;
  if (!(await storage.writeLog()))
    return refuse(
      'unwritten',
      'The records could not be written yet. Keep the file, and import it again later.',
    );
  if (!hasNews) return navigation.tell('success', 'Nothing new: you have all of these records already.');
  navigation.tell(
    'success',
    games > 0 ? `Records imported: ${counted(games, 'new game')}.` : 'Records imported.',
  );
}
