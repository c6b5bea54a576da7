// Saving, loading and ending a game, and the question that guards unsaved moves.
import type { Game } from '../../engine/game';
import { isOver, type Match } from '../../engine/match';
import { refuse } from '../../engine/result';
import { confirm, type Action, type ActionResult, type OpenQuestion } from '../action';
import type { GameSession } from '../state/game-session';
import { markProgress, practiceReason, practiceText } from '../state/practice';
import { hooksOf, sessionOnScreen, showSession, type Services } from '../services';

/** "Simp City, turn 7", or "Simp City, yesterday’s Daily City, turn 16". */
export function labelOf(services: Services, match: Match): string {
  const { game, state } = match;
  const dailyLabel = hooksOf(services, game).dailyLabel?.(services, match);
  return [game.title, dailyLabel, game.summary(state).progress].filter(Boolean).join(', ');
}

/** The question to ask first, if the action would drop moves of the running game that are not saved. */
export function confirmDrop(
  services: Services,
  game: Game,
  action: Action,
  label: string,
  warning = '',
): OpenQuestion | undefined {
  const { running } = services;
  const session = running.of(game);
  if (!session || !running.hasUnsavedMoves(game)) return undefined;
  const text = `Your running game (${labelOf(services, session.match)}) has moves that are not saved.`;
  const loss = hooksOf(services, game).lossWarning?.(services, session.match);
  return confirm(action, 'Drop the unsaved moves?', [text, loss, warning].filter(Boolean).join(' '), label);
}

/** Writes the one saved game of its kind. It asks first if this game is out of sight, or the saved one is another game. */
export async function save(services: Services, session: GameSession, action: Action): Promise<ActionResult> {
  const { storage, navigation } = services;
  const { match } = session;
  if (isOver(match)) return refuse('game-over', 'This game is over, so there is nothing to save.');
  const slot = storage.savedGames.saved(match.game);
  const replaced = slot.read();
  const isOther = replaced !== undefined && replaced.record.id !== match.record.id;
  const loss = isOther ? hooksOf(services, match.game).lossWarning?.(services, replaced) : undefined;
  if (replaced && (isOther || session !== sessionOnScreen(services)) && !action.isConfirmed) {
    const text = `Your running game (${labelOf(services, match)}) would replace the saved one (${labelOf(services, replaced)}).`;
    return confirm(action, 'Replace the saved game?', loss ? `${text} ${loss}` : text, 'Save game');
  }
  showSession(services, session);
  if (!(await slot.writeOrRevert(match))) return;
  storage.practiceLog.keep(match.record.id);
  await storage.writeGames();
  navigation.tell('success', 'Game saved.');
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
    title: 'Load which game?',
    text: 'More than one game is saved here.',
    choices: saved.map((match) => ({
      label: labelOf(services, match),
      action: { type: 'load', game: match.game.id },
    })),
  };
}

function loadMatch(services: Services, match: Match, action: Action<'load'>): ActionResult {
  const { navigation, running } = services;
  const warning =
    practiceReason(services, match) === 'rewound'
      ? 'You have played past the saved turn, so loading also makes that game practice.'
      : '';
  const again = { ...action, game: match.game.id };
  const question = confirmDrop(services, match.game, again, 'Load saved game', warning);
  if (question) return question;
  markProgress(services, match, match);
  showSession(services, running.begin(match));
  navigation.tell('success', `Game loaded: ${labelOf(services, match)}.`);
  const reason = practiceText(services, match);
  if (reason) navigation.tell('news', `It is practice because ${reason}.`);
}

function nothingSaved(services: Services): OpenQuestion {
  const { running, platform, games } = services;
  const [first] = games;
  const where = platform.workspace ? 'in this folder' : 'in a window with no folder';
  return {
    title: 'No saved game',
    text: `Nothing has been saved ${where}. Saves are kept per folder.`,
    choices: [
      ...running.unfinished().map(({ match }) => ({
        label: `Continue: ${labelOf(services, match)}`,
        action: { type: 'go', to: { name: 'game', game: match.game.id } } as const,
      })),
      { label: `Start new ${first.title} game`, action: { type: 'start', game: first.id } },
    ],
  };
}

/** Ends a game and goes to the main menu. */
export function exit(
  services: Services,
  { match: { game }, past }: GameSession,
  action: Action,
): ActionResult {
  if (past) return services.navigation.go({ name: 'menu' });
  const warning = 'Exiting ends it. To keep it, cancel and choose Menu.';
  const question = confirmDrop(services, game, action, 'Exit to main menu', warning);
  if (question) return question;
  services.running.end(game);
  services.navigation.go({ name: 'menu' });
}
