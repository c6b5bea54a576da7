// Saving, loading and ending a game, and the question that guards unsaved moves.
import type { Game } from '../../engine/game';
import { GAMES } from '../../engine/games';
import { isOver, type Match } from '../../engine/match';
import { refuse } from '../../engine/result';
import { simpCity } from '../../engine/simp-city/game';
import { PRACTICE_REASONS } from '../storage/marks';
import { showTable, type Services } from './services';
import type { Choice, Done } from './stage';
import type { Table } from './table';

/** "Simp City, turn 7". */
export function labelOf({ game, state }: Match): string {
  return `${game.title}, ${game.summary(state).progress}`;
}

/** Acts at once, or asks first if that would drop moves of the running game that are not saved. */
export function unlessMovesWouldBeLost(
  { stage, tables }: Services,
  game: Game,
  { action, warning = '' }: { readonly action: string; readonly warning?: string },
  act: () => Done,
): Done {
  const table = tables.of(game);
  if (!table || !tables.hasUnsavedMoves(game)) return act();
  const text = `Your running game (${labelOf(table.match)}) has moves that are not saved. ${warning}`;
  stage.ask('Drop the unsaved moves?', text.trim(), [{ label: action, act }]);
}

/** Writes the one saved game of its kind, and says so only once it is written. */
export async function save({ shelf, stage }: Services, { match }: Table): Promise<Done> {
  if (isOver(match)) return refuse('game-over', 'This game is over, so there is nothing to save.');
  if (await shelf.saved(match.game).write(match)) stage.tell('success', 'Game saved.');
}

/** Loads the saved game, asking which if there are several. */
export function load(services: Services, startClassic: () => Done): Done {
  const { shelf, stage } = services;
  const found = GAMES.flatMap((game) => shelf.saved(game).inspect() ?? []);
  const saved = found.flatMap((result) => (result.ok ? [result.value] : []));
  for (const result of found) if (!result.ok) stage.tell('problem', result.message);

  if (saved.length === 1) return loadMatch(services, saved[0]);
  if (saved.length > 1) {
    const choices = saved.map((match) => ({ label: labelOf(match), act: () => loadMatch(services, match) }));
    return stage.ask('Load which game?', 'More than one game is saved here.', choices);
  }
  if (found.length === 0) offerAlternatives(services, startClassic);
}

function loadMatch(services: Services, match: Match): Done {
  const { stage, tables } = services;
  const isBehind = tables.markFor(match).practice === 'rewound';
  const warning = isBehind
    ? 'You have played past the saved turn, so loading also makes that game practice.'
    : '';
  return unlessMovesWouldBeLost(services, match.game, { action: 'Load saved game', warning }, () => {
    const table = tables.reopen(match);
    showTable(services, table);
    stage.tell('success', `Game loaded: ${labelOf(match)}.`);
    if (table.hasRecords && table.mark.practice)
      stage.tell('news', `It is practice because ${PRACTICE_REASONS[table.mark.practice]}.`);
  });
}

function offerAlternatives(services: Services, startClassic: () => Done): void {
  const running: Choice[] = services.tables
    .running()
    .map((table) => ({ label: `Continue: ${labelOf(table.match)}`, act: () => showTable(services, table) }));
  const where = services.platform.workspaceState ? 'in this folder' : 'in a window with no folder';
  services.stage.ask('No saved game', `Nothing has been saved ${where}. Saves are kept per folder.`, [
    ...running,
    { label: `Start new ${simpCity.title} game`, act: startClassic },
  ]);
}

/** Ends a game and goes to the main menu. */
export function exit(services: Services, { match: { game } }: Table): Done {
  return unlessMovesWouldBeLost(
    services,
    game,
    { action: 'Exit to main menu', warning: 'Exiting ends it. To keep it, cancel and choose Menu.' },
    () => {
      services.tables.end(game);
      services.stage.go({ name: 'menu' });
    },
  );
}
