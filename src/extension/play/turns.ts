// What a player can do at the table, written once for every game.
import { advance, isComputersTurn, isOver, openRecord, redo, undo, type Match } from '../../engine/match';
import { refuse, type Refusal } from '../../engine/result';
import type { PracticeReason } from '../storage/marks';
import type { Services } from './services';
import type { Done } from './stage';
import type { Table } from './table';

/** Why the person at the keyboard cannot move now, if they cannot. */
export function whyNotToMove(table: Table): Refusal | undefined {
  if (isOver(table.match)) return refuse('game-over', 'The game is over.');
  if (isComputersTurn(table.match))
    return refuse('not-your-turn', 'It is the computer’s turn. Wait for its move.');
  if (table.handOverTo !== undefined)
    return refuse('hand-over', 'Hand the keyboard to the next player first.');
  return undefined;
}

/** Plays a move for whoever's turn it is, and enters the result if that ends the game. */
export function playMove(services: Services, table: Table, text: string): Done {
  const step = advance(table.match, text);
  if (!step.ok) return step;
  moveTo(services, table, step.value.match);
  services.stage.tell('news', step.value.announcement);
  if (isOver(table.match)) services.records.finish(table.match, !table.isRanked);
}

/** Takes back the player's last move. */
export function undoMove(services: Services, table: Table): Done {
  const earlier = undo(table.match);
  if (!earlier.ok) return earlier;
  asPractice(services, table, 'undo', 'Undo', () => {
    // Worked out afresh, as the computer may have moved while the question was open.
    const result = undo(table.match);
    if (!result.ok) return result;
    moveTo(services, table, result.value);
    services.stage.tell('news', 'Move undone.');
  });
}

/** Plays again what was last undone. */
export function redoMove(services: Services, table: Table): Done {
  const later = redo(table.match);
  if (!later.ok) return later;
  moveTo(services, table, later.value);
  services.stage.tell('news', 'Move redone.');
}

/** Asks the computer player about this position. */
export function hint(services: Services, table: Table): Done {
  return (
    whyNotToMove(table) ??
    asPractice(services, table, 'hint', 'Show hint', () => {
      table.hintsAsked++;
      table.thought.pending = 'advice';
    })
  );
}

/** Turns on or off a hint for every position. */
export function analyse(services: Services, table: Table, isOn: boolean): Done {
  const act = (): void => {
    table.isAnalysing = isOn;
    if (whyNotToMove(table)) return;
    table.thought.pending = isOn ? 'advice' : null;
    if (!isOn) table.thought.advice = null;
  };
  return isOn ? asPractice(services, table, 'hint', 'Show analysis', act) : act();
}

/** Asks the computer player to look back over a finished game. */
export function review(table: Table): Done {
  if (!isOver(table.match)) return refuse('not-over', 'A game can be reviewed once it is over.');
  table.thought.pending = 'review';
}

/** Changes the computer's level in the middle of a game. */
export function setLevel(services: Services, table: Table, id: string): Done {
  const level = table.match.game.levels.find((candidate) => candidate.id === id);
  if (!level || !table.level) return refuse('no-such-level', 'This game has no such level.');
  if (level.id === table.level) return;
  asPractice(services, table, 'level', `Change to ${level.name}`, () => {
    const { record } = table.match;
    const match = openRecord({ ...record, options: { ...record.options, opponent: level.id } });
    if (!match.ok) return match;
    moveTo(services, table, match.value);
    services.stage.tell('news', `The computer now plays at ${level.name}.`);
  });
}

function moveTo({ tables, stage }: Services, table: Table, match: Match): void {
  tables.update(table, match);
  stage.moveOn();
}

/** Does something that rules a game out of the records, after saying so if it would have counted. */
function asPractice(
  { stage, tables }: Services,
  table: Table,
  reason: PracticeReason,
  label: string,
  act: () => Done,
): void {
  const proceed = (): Done => {
    tables.makePractice(table, reason);
    return act();
  };
  if (!table.isRanked) return void proceed();
  const counted = table.level
    ? 'will not count in your wins and losses'
    : 'will not be ranked in the high scores or statistics';
  const text = isOver(table.match)
    ? `Your result stands, but a new ending ${counted}.`
    : `A practice game ${counted}.`;
  stage.ask('Make this a practice game?', text, [{ label, act: proceed }]);
}
