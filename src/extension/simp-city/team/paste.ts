// Takes in pasted text: keeps every result in it, says what it took, and shows where they went.
import { ruleSetName } from '../../../engine/simp-city/rule-set';
import {
  parseChat,
  type BadCode,
  type Chat,
  type PastedResult,
} from '../../../engine/simp-city/sharing/chat';
import { formatCode } from '../../../engine/simp-city/sharing/code';
import { isolated } from '../../../engine/simp-city/sharing/player-name';
import { compareNames, isSameGame } from '../../../engine/simp-city/team/team';
import { plural, sentences, t } from '../../../engine/words';
import type { Action, ActionResult } from '../../action';
import type { Services } from '../../services';
import type { Navigation } from '../../state/navigation';
import { hashOf } from '../../storage/json';
import type { Entry } from '../../storage/log/entries';
import type { Log } from '../../storage/log/log';
import { RIVAL, RIVAL_REMOVED, type RivalResult } from './entries';
import { openDeal } from './open-deal';
import { teamIn } from './table';

/** The message line holds five notices, and the rest need three. */
const MOST_BAD_CODES_NAMED = 2;

/** Results lead to their standings. A bare code asks before it starts a game. */
export function paste(services: Services, action: Action<'paste'>): ActionResult {
  const chat = parseChat(action.text);
  if (!chat.ok) return chat;
  if (chat.value.results.length > 0) return takeResults(services, chat.value);
  const { deal, badCodes } = chat.value;
  tellBadCodes(services.navigation, badCodes);
  return {
    title: t`Play this deal?`,
    text: t`That is the code of a deal, with no result: ${ruleSetName(deal.rules)}.`,
    choices: [{ label: t`Play`, action: { type: 'playCode', text: formatCode(deal) } }],
  };
}

/** The same for Play from code, where a code, or one result that is still to be beaten, opens its deal. */
export function playCode(services: Services, action: Action<'playCode'>): ActionResult {
  const chat = parseChat(action.text);
  if (!chat.ok) return chat;
  const { log } = services.storage;
  const { deal, results, badCodes } = chat.value;
  const own = teamIn(log)
    .deal(formatCode(deal))
    .results.filter(({ source }) => source === 'played');
  const isAnswer = (result: PastedResult): boolean =>
    own.length > 0 && !own.some((game) => isSameGame(game, result));
  if (results.some((result) => results.length + badCodes.length > 1 || isAnswer(result)))
    return takeResults(services, chat.value);
  keepResults(log, results.map(entryOf));
  tellBadCodes(services.navigation, badCodes);
  return openDeal(services, action, deal);
}

function takeResults({ storage: { log }, navigation }: Services, { results, badCodes }: Chat): void {
  const { entriesRevision } = log;
  const entries = keepResults(log, results.map(entryOf));
  const kept = entries.filter(({ id }) => !log.get(RIVAL_REMOVED, id));
  const removed = entries.length - kept.length;
  if (kept.length > 0) navigation.tell('success', summaryOf(log, kept));
  if (removed > 0)
    navigation.tell(
      'news',
      plural(
        removed,
        t`Left out ${removed} result that you removed.`,
        t`Left out ${removed} results that you removed.`,
      ),
    );
  else if (log.entriesRevision === entriesRevision) navigation.tell('news', t`Nothing in it was new.`);
  tellBadCodes(navigation, badCodes);

  const codes = new Set(entries.map(({ code }) => code));
  const date = entries
    .flatMap(({ daily }) => daily?.date ?? [])
    .sort()
    .at(-1);
  const isOneDeal = codes.size === 1 && (navigation.route.name !== 'team' || !date);
  navigation.go(isOneDeal ? { name: 'standings', code: entries[0].code } : { name: 'team', date });
}

/** A result as the log keeps it. */
export function entryOf({
  deal,
  daily,
  name,
  score,
  moves,
  isPractice,
  player,
  renames,
}: PastedResult): RivalResult {
  return { code: formatCode(deal), daily, name, score, moves: [...moves], isPractice, player, renames };
}

/** Logs what is new, and gives the entry of each result. */
export function keepResults(log: Log, results: readonly RivalResult[]): Entry<RivalResult>[] {
  const unsigned = results.every(({ player }) => player)
    ? []
    : log.all(RIVAL).filter(({ player }) => !player);
  return results.flatMap((result) => {
    const { code, player, moves } = result;
    // A stored result with no ID may have a name in its hash, so it is looked for by its moves.
    const copies = player ? [] : unsigned.filter((each) => each.code === code && isSameGame(each, result));
    const id =
      (copies.find(({ name }) => name) ?? copies.at(0))?.id ??
      hashOf(JSON.stringify([code, player ?? null, moves]));
    const known = log.get(RIVAL, id);
    if (!known || compareNames(result, known) > 0 || (known.isPractice && !result.isPractice))
      log.add(RIVAL, id, result);
    return log.get(RIVAL, id) ?? [];
  });
}

function summaryOf(log: Log, entries: readonly Entry<RivalResult>[]): string {
  const playerOf = (entry: Entry<RivalResult>): unknown => {
    const { results } = teamIn(log).deal(entry.code);
    // A result that has no row of its own is a copy of another's.
    return (results.find(({ id }) => id === entry.id) ?? results.find((each) => isSameGame(each, entry)))
      ?.who;
  };
  const [count, { size }] = [entries.length, new Set(entries.map(playerOf))];
  const results = plural(count, t`${count} result`, t`${count} results`);
  const players = plural(size, t`${size} player`, t`${size} players`);
  const days = new Set(entries.flatMap(({ daily }) => daily?.date ?? [])).size;
  return days > 1
    ? t`Took ${results} from ${players}, over ${days} days.`
    : t`Took ${results} from ${players}.`;
}

function tellBadCodes(navigation: Navigation, badCodes: readonly BadCode[]): void {
  for (const { name, code, message } of badCodes.slice(0, MOST_BAD_CODES_NAMED)) {
    const problem =
      name === null ? t`The code ${code}… was left out.` : t`${isolated(name)}’s code ${code}… was left out.`;
    navigation.tell('problem', sentences(problem, message));
  }
  const more = badCodes.length - MOST_BAD_CODES_NAMED;
  if (more > 0)
    navigation.tell(
      'problem',
      plural(more, t`${more} more code could not be read.`, t`${more} more codes could not be read.`),
    );
}
