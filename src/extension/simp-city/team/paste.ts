// Takes in pasted text: keeps every result in it, says what it took, and shows where they went.
import { ruleSetName } from '../../../engine/simp-city/rule-set';
import { parseChat, type BadCode, type Chat } from '../../../engine/simp-city/sharing/chat';
import { formatCode } from '../../../engine/simp-city/sharing/code';
import { isolated } from '../../../engine/simp-city/sharing/player-name';
import { compareNames, isSameGame } from '../../../engine/simp-city/team/team';
import { plural, sentences, t } from '../../../engine/words';
import type { Action, ActionResult } from '../../action';
import type { Services } from '../../services';
import type { Log } from '../../storage/log/log';
import { hashOf } from '../../storage/json';
import { RIVAL, type RivalResult } from './entries';
import { openDeal } from './open-deal';
import { teamIn } from './table';

/** The message line holds five notices, and the rest need three. */
const MOST_BAD_CODES_NAMED = 2;

/** Results lead to their standings. A bare code asks before it starts a game. */
export function paste(services: Services, action: Action<'paste'>): ActionResult {
  const chat = parseChat(action.text);
  if (!chat.ok) return chat;
  const { deal, results, badCodes } = chat.value;
  if (results.length > 0) return takeResults(services, chat.value);
  tellBadCodes(services, badCodes);
  return {
    title: t`Play this deal?`,
    text: t`That is the code of a deal, with no result: ${ruleSetName(deal.rules)}.`,
    choices: [{ label: t`Play`, action: { type: 'playCode', text: formatCode(deal) } }],
  };
}

/** The same for Play from code, where a code, or one result that is still to be beaten, opens its deal. */
export function playCode(services: Services, action: Action<'playCode'>): ActionResult {
  const [{ log }, chat] = [services.storage, parseChat(action.text)];
  if (!chat.ok) return chat;
  const { deal, results, badCodes } = chat.value;
  const known = teamIn(log).deal(formatCode(deal)).results;
  const own = known.filter(({ source }) => source === 'played');
  const isAnswer = own.length > 0 && results.some((each) => !own.some((game) => isSameGame(game, each)));
  if (isAnswer || (results.length > 0 && results.length + badCodes.length > 1))
    return takeResults(services, chat.value);
  for (const result of entriesOf(results)) keepResult(log, result);
  tellBadCodes(services, badCodes);
  return openDeal(services, action, deal);
}

/** Results as the log keeps them. */
export const entriesOf = (results: Chat['results']): RivalResult[] =>
  results.map(({ deal, daily, name, score, moves, isPractice, player, renames }) => {
    return { code: formatCode(deal), daily, name, score, moves: [...moves], isPractice, player, renames };
  });

/** Logs a result, unless it has nothing new, and gives its ID. */
export function keepResult(log: Log, result: RivalResult): string {
  const id = hashOf(JSON.stringify([result.code, result.player ?? null, result.moves]));
  const known = log.get(RIVAL, id);
  const isNew = !known || compareNames(result, known) > 0 || (known.isPractice && !result.isPractice);
  if (isNew) log.add(RIVAL, id, result);
  return id;
}

function takeResults(services: Services, { results, badCodes }: Chat): void {
  const [{ log }, { navigation }] = [services.storage, services];
  const { entriesRevision } = log;
  const entries = entriesOf(results).map((result) => ({ ...result, id: keepResult(log, result) }));
  // A result that has no row of its own is a copy of another's, or has been removed.
  const rows = entries.flatMap((entry) => {
    const copies = teamIn(log)
      .deal(entry.code)
      .results.filter((each) => isSameGame(each, entry));
    return copies.find(({ id }) => id === entry.id) ?? copies.at(0) ?? [];
  });
  const [count, removed] = [rows.length, entries.length - rows.length];
  const { size } = new Set(rows.map(({ who }) => who));
  const dates = [...new Set(rows.flatMap(({ daily }) => daily?.date ?? []))].sort();
  const took = plural(count, t`${count} result`, t`${count} results`);
  const from = plural(size, t`${size} player`, t`${size} players`);
  const overDays = t`Took ${took} from ${from}, over ${dates.length} days.`;
  if (count > 0) navigation.tell('success', dates.length > 1 ? overDays : t`Took ${took} from ${from}.`);
  if (removed > 0) navigation.tell('news', t`Results left out because you removed them: ${removed}.`);
  else if (log.entriesRevision === entriesRevision) navigation.tell('news', t`Nothing in it was new.`);
  tellBadCodes(services, badCodes);

  const [{ code }, date] = [entries[0], dates.at(-1)];
  const isOneDeal =
    entries.every((each) => each.code === code) && (navigation.route.name !== 'team' || !date);
  navigation.go(isOneDeal ? { name: 'standings', code } : { name: 'team', date });
}

function tellBadCodes({ navigation }: Services, badCodes: readonly BadCode[]): void {
  for (const { name, code, message } of badCodes.slice(0, MOST_BAD_CODES_NAMED)) {
    const named = name && t`${isolated(name)}’s code ${code}… was left out.`;
    navigation.tell('problem', sentences(named ?? t`The code ${code}… was left out.`, message));
  }
  const more = badCodes.length - MOST_BAD_CODES_NAMED;
  const rest = plural(
    more,
    t`${more} more code could not be read.`,
    t`${more} more codes could not be read.`,
  );
  if (more > 0) navigation.tell('problem', rest);
}
