// Saving, loading and ending a game, and the question that guards unsaved moves.
import { isOver, type Match } from '../../engine/match';
import { refuse } from '../../engine/result';
import { sentences, t } from '../../engine/words';
import { confirm, type Action, type ActionResult, type OpenQuestion } from '../action';
import type { GameSession } from '../state/game-session';
import { factsOf, practiceNow, practiceReason, practiceText } from '../state/practice';
import { waitAtMost } from '../storage/backend';
import { noteFurthest, notePractice } from '../storage/log/practice-status';
import { hooksOf, sessionOnScreen, showSession, type Services } from '../services';

/** "Simp City, turn 7", or "Simp City, yesterday’s Daily City, turn 16". */
export function labelOf(services: Services, match: Match): string {
  const { game, state } = match;
  const dailyLabel = hooksOf(services, game).dailyLabel?.(services, match);
  return [game.title, dailyLabel, game.summary(state).progress].filter(Boolean).join(', ');
}

/** The question to ask first, if the action would drop moves of the game in a slot that are not saved. */
export function confirmDrop(
  services: Services,
  slot: string,
  action: Action,
  label: string,
  warning = '',
): OpenQuestion | undefined {
  const { log, savedGames } = services.storage;
  const match = services.running.of(slot)?.match;
  if (!match || isOver(match)) return undefined;
  const { id, moves, origin } = match.record;
  const saved = savedGames.saved(match.game).read()?.record;
  if (moves.every((move, index) => saved?.id === id && saved.moves[index] === move)) return undefined;
  const text = sentences(
    t`Your running game (${labelOf(services, match)}) has moves that are not saved.`,
    origin.kind === 'daily' &&
      !practiceNow(log, match) &&
      t`It is your ranked attempt: another attempt at that deal is practice.`,
    warning,
  );
  return confirm(action, t`Drop the unsaved moves?`, text, label);
}

/** Writes the one saved game of its kind. It asks first if this game is out of sight, or the saved one is another game. */
export async function save(services: Services, session: GameSession, action: Action): Promise<ActionResult> {
  const { storage, navigation, platform } = services;
  const { match } = session;
  if (isOver(match)) return refuse('game-over', t`This game is over, so there is nothing to save.`);
  const saved = storage.savedGames.saved(match.game);
  const replaced = saved.read();
  const isOnScreen = session === sessionOnScreen(services);
  if (replaced && (replaced.record.id !== match.record.id || !isOnScreen)) {
    const text = t`Your running game (${labelOf(services, match)}) would replace the saved one (${labelOf(services, replaced)}).`;
    const question = confirm(action, t`Replace the saved game?`, text, t`Save game`);
    if (question) return question;
  }
  if (!isOnScreen) showSession(services, session);
  saved.write(match);
  noteFurthest(storage.log, match.record);
  if (await waitAtMost(platform, storage.write())) navigation.tell('success', t`Game saved.`);
  else navigation.tell('news', t`The save has not been written yet. It will be as soon as storage allows.`);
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

function loadMatch(services: Services, match: Match, action: Action<'load'>): ActionResult {
  const { navigation, running } = services;
  const { log } = services.storage;
  const { id } = match.record;
  const slot = running.slotOf(match);
  const current = running.of(slot)?.match.record;
  const { status, ...facts } = factsOf(log, match);
  const furthest = Math.max(status?.furthest ?? 0, current?.id === id ? current.moves.length : 0);
  // Saving gives a game a status. If that has been lost, there is no telling how far the game went on.
  const practice = status ? status.practice : log.isLoaded && current?.id !== id ? 'unknown' : null;
  const reason = practiceReason({ ...facts, status: { furthest, practice } });
  const warning =
    reason === 'rewound'
      ? t`You have played past the saved turn, so loading also makes that game practice.`
      : '';
  const question = confirmDrop(
    services,
    slot,
    { ...action, game: match.game.id },
    t`Load saved game`,
    warning,
  );
  if (question) return question;
  if (reason) notePractice(log, id, reason);
  showSession(services, running.begin(match));
  navigation.tell('success', t`Game loaded: ${labelOf(services, match)}.`);
  const text = practiceText(log, match);
  if (text) navigation.tell('news', text);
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

/** Ends a game and goes to the main menu. */
export function exit(services: Services, { slot, past }: GameSession, action: Action): ActionResult {
  if (past) return services.navigation.go({ name: 'menu' });
  const warning = t`Exiting ends it. To keep it, cancel and choose Menu.`;
  const question = confirmDrop(services, slot, action, t`Exit to main menu`, warning);
  if (question) return question;
  services.running.end(slot);
  services.navigation.go({ name: 'menu' });
}
