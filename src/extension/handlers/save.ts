// Saving, loading and leaving a game.
import { isOver, type Match } from '../../engine/match';
import { refuse } from '../../engine/result';
import { t } from '../../engine/words';
import { confirm, type Action, type ActionResult, type OpenQuestion } from '../action';
import type { Services } from '../services';
import { sessionOnScreen, showSession } from '../state/sessions';
import type { GameSession } from '../state/game-session';
import { modeOf } from '../state/modes';
import { keepPractice, notePractice, practiceReason, practiceText } from '../state/practice';
import { waitAtMost } from '../storage/backend';
import { noteFurthest, PRACTICE_STATUS } from '../storage/log/practice-status';
import { RESULT } from '../storage/log/results';
import { labelOf } from '../view/label';
import { confirmDrop } from './confirm-drop';
import { begin, replayOf } from './start';

/** Writes the one saved game of its kind. It asks first if this game is out of sight, or the saved one is another game. */
export async function save(services: Services, session: GameSession, action: Action): Promise<ActionResult> {
  const { storage, navigation, platform } = services;
  const { match } = session;
  if (isOver(match)) return refuse('game-over', t`This game is over, so there is nothing to save.`);
  // A face-up game is kept in a slot of its own after every move, and that is all.
  const saved = modeOf(match.record).isFaceUp ? undefined : storage.savedGames.saved(match.game);
  const replaced = saved?.read();
  const isOnScreen = session === sessionOnScreen(services);
  if (replaced && (replaced.record.id !== match.record.id || !isOnScreen)) {
    const text = t`Your running game (${labelOf(services, match)}) would replace the saved one (${labelOf(services, replaced)}).`;
    const question = confirm(action, t`Replace the saved game?`, text, t`Save game`);
    if (question) return question;
  }
  if (!isOnScreen) showSession(services, session);
  saved?.write(match);
  if (saved) noteFurthest(storage.log, match.record);
  const written = storage.write();
  if (await waitAtMost(platform, written)) return navigation.tell('success', t`Game saved.`);
  navigation.tell('news', t`The save has not been written yet. It will be as soon as storage allows.`);
  const { notices } = navigation;
  const correct = (): void => {
    if (navigation.notices !== notices) return;
    navigation.clear();
    navigation.tell('success', t`Game saved.`);
  };
  void written.then((isWritten) => isWritten && services.enqueue(correct));
}

/** Loads the saved game, asking which if there are several. */
export function load(services: Services, action: Action<'load'>): ActionResult {
  const games = services.games.filter(({ id }) => id === (action.game ?? id));
  const slots = games.map((game) => services.storage.savedGames.saved(game));
  const problems = slots.filter((slot) => slot.check());
  const saved = slots.flatMap((slot) => slot.read() ?? []);

  if (saved.length === 1) return loadMatch(services, saved[0], action);
  if (saved.length === 0) return problems.length === 0 ? nothingSaved(services) : undefined;
  return {
    title: t`Load which game?`,
    text: t`More than one game is saved here.`,
    choices: saved.map((match) => ({
      label: labelOf(services, match),
      action: { type: 'load', game: match.game.id },
    })),
  };
}

function loadMatch(services: Services, match: Match, asked: Action<'load'>): ActionResult {
  const { navigation, running } = services;
  const { log } = services.storage;
  const { id } = match.record;
  const action = { ...asked, game: match.game.id };
  const onBegin = (loaded: Match): void => {
    navigation.tell('success', t`Game loaded: ${labelOf(services, loaded)}.`);
    const text = practiceText(services, loaded);
    if (text) navigation.tell('news', text);
  };
  if (log.get(RESULT, id)) return begin(services, action, { ...replayOf(match), onBegin });

  const slot = running.slotOf(match);
  running.noteFurthest(slot);
  const warning =
    practiceReason(services, match) === 'rewound'
      ? t`You have played past the saved turn, so loading also makes that game practice.`
      : '';
  const question = confirmDrop(services, slot, action, t`Load saved game`, warning);
  if (question) return question;
  // Saving gives a game a status. If that has been lost, there is no telling how far the game went on.
  const isUnchanged = running.of(slot)?.match.record.moves.join() === match.record.moves.join();
  if (!log.get(PRACTICE_STATUS, id) && !isUnchanged) notePractice(services, id, 'unknown');
  keepPractice(services, match);
  showSession(services, running.begin(match));
  onBegin(match);
}

function nothingSaved(services: Services): OpenQuestion {
  const { running, platform, games } = services;
  const [first] = games;

  return {
    title: t`No saved game`,
    text: platform.workspace
      ? t`Nothing has been saved in this folder. Saves are kept per folder.`
      : t`Nothing has been saved in a window with no folder. Saves are kept per folder.`,
    choices: [
      ...running.unfinished().map(({ match, route }) => ({
        label: t`Continue: ${labelOf(services, match)}`,
        action: { type: 'go', to: route } as const,
      })),
      { label: t`Start new ${first.title} game`, action: { type: 'start', game: first.id } },
    ],
  };
}

/** Goes to the main menu, and ends the game if it is the folder's. */
export function exit(services: Services, { match, slot, past }: GameSession, action: Action): ActionResult {
  if (!past && modeOf(match.record).keptBy === 'folder') {
    const warning = t`Exiting ends it. To keep it, cancel and choose Menu.`;
    const question = confirmDrop(services, slot, action, t`Exit to main menu`, warning);
    if (question) return question;
    services.running.end(slot);
  }
  services.navigation.go({ name: 'menu' });
}
