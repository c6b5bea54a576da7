// Routes each intent, from the page or from a command, to the action that carries it out.
import type { Game } from '../../engine/game';
import { findGame } from '../../engine/games';
import { isComputersTurn } from '../../engine/match';
import { refuse } from '../../engine/result';
import { simpCity } from '../../engine/simp-city/game';
import { quoted } from '../../engine/words';
import type { Intent } from '../protocol';
import { exit, load, save, unsave } from './saving';
import { showTable, tableInPlay, tableOnStage, type Services } from './services';
import type { Done } from './stage';
import { rematch, retry, start, startDaily, startFromCode } from './starting';
import type { Table } from './table';
import { analyse, hint, playMove, redoMove, review, setLevel, undoMove, whyNotToMove } from './turns';

/** Carries out an intent. Any question that was open is closed, and cancelled unless this answers it. */
export function act(services: Services, intent: Intent): Done | Promise<Done> {
  const { stage, platform } = services;
  const choices = stage.clear();
  switch (intent.type) {
    case 'answer':
      stage.moveOn();
      return intent.choice === null ? undefined : choices.at(intent.choice)?.act();
    case 'go':
      return 'game' in intent.to ? withGame(intent.to.game, () => stage.go(intent.to)) : stage.go(intent.to);
    case 'back':
      return stage.back();
    case 'help':
      return stage.go({ name: 'help', game: 'game' in stage.place ? stage.place.game : simpCity.id });
    case 'close':
      return platform.closePanel();
    case 'start':
      return withGame(intent.game, (game) => start(services, game, intent.options, intent.position));
    case 'daily':
      return startDaily(services);
    case 'playCode':
      return startFromCode(services, intent.text);
    case 'load':
      return load(services, () => start(services, simpCity, undefined, undefined));
    case 'copy':
      return copy(services, intent.text);
    case 'clearRecords':
      return askToClearRecords(services);
    case 'dismissTips':
      return services.preferences.dismissTips();
    default:
      return actAtTable(services, intent);
  }
}

function actAtTable(services: Services, intent: Intent): Done | Promise<Done> {
  const table = tableInPlay(services);
  if (!table) return refuse('no-game', 'No game is running. Start one from the main menu.');
  if (intent.type === 'save') return save(services, table);
  if (table !== tableOnStage(services)) showTable(services, table);
  switch (intent.type) {
    case 'move':
      return whyNotToMove(table) ?? playMove(services, table, intent.text);
    case 'undo':
      return undoMove(services, table);
    case 'redo':
      return redoMove(services, table);
    case 'takeSeat':
      return takeSeat(services, table);
    case 'hint':
      return hint(services, table);
    case 'analyse':
      return analyse(services, table, intent.isOn);
    case 'review':
      return review(table);
    case 'stopThinking':
      return void (table.thought.pending = null);
    case 'resumeThinking':
      return void (isComputersTurn(table.match) && (table.thought.pending = 'move'));
    case 'setLevel':
      return setLevel(services, table, intent.level);
    case 'unsave':
      return unsave(services, table);
    case 'exit':
      return exit(services, table);
    case 'rematch':
      return rematch(services, table);
    case 'retry':
      return retry(services, table, intent.moves);
    case 'name':
      return services.records.name(table.match, intent.text);
    default:
      // To resume is to show the table, which is done.
      return;
  }
}

function withGame(id: string, use: (game: Game) => Done): Done {
  const game = findGame(id);
  return game ? use(game) : refuse('unknown-game', `There is no game called ${quoted(id)}.`);
}

function takeSeat({ stage }: Services, table: Table): void {
  table.seated = table.match.game.seatToMove(table.match.state);
  stage.moveOn();
}

async function copy({ platform, stage }: Services, text: string): Promise<void> {
  await platform.copy(text);
  stage.tell('success', 'Copied to the clipboard.');
}

function askToClearRecords({ stage, records }: Services): void {
  const clear = (): void => {
    records.clear();
    stage.tell('success', 'Records cleared.');
  };
  const text =
    'This deletes every high score, the statistics, the daily streak and your wins and losses. Running and saved games stay.';
  stage.ask('Clear all records?', text, [{ label: 'Clear records', act: clear }]);
}
