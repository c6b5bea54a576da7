// Saving, loading and ending a game, and the question that guards unsaved moves.
import type { Game } from '../../engine/game';
import { GAMES } from '../../engine/games';
import { isOver, type Match } from '../../engine/match';
import { refuse } from '../../engine/result';
import { simpCity } from '../../engine/simp-city/game';
import { PRACTICE_REASONS } from '../storage/marks';
import { showTable, tableOnStage, type Services } from './services';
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

/** Writes the one saved game of its kind. A game that is out of sight replaces a save only after asking. */
export function save(services: Services, table: Table): Done | Promise<Done> {
  const { shelf, stage } = services;
  const { match } = table;
  if (isOver(match)) return refuse('game-over', 'This game is over, so there is nothing to save.');
  const replaced = shelf.saved(match.game).read();
  const write = async (): Promise<void> => {
    if (table !== tableOnStage(services)) showTable(services, table);
    table.lastSave = { match, replaced };
    if (await shelf.saved(match.game).write(match)) stage.tell('success', 'Game saved.');
  };
  if (!replaced || table === tableOnStage(services)) return write();
  const text = `Your running game (${labelOf(match)}) would replace the saved one (${labelOf(replaced)}).`;
  stage.ask('Replace the saved game?', text, [{ label: 'Save game', act: write }]);
}

/** Takes back the save that was just made: its key turned out to be the start of a square, as in "5a". */
export async function unsave({ shelf, stage }: Services, table: Table): Promise<void> {
  const { lastSave, match } = table;
  table.lastSave = undefined;
  if (lastSave?.match === match && (await shelf.saved(match.game).write(lastSave.replaced)))
    stage.tell('news', 'Not saved, as that key began a square.');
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
