// The parts that every action works with, put together once.
import { findGame } from '../../engine/games';
import { Records } from '../records/records';
import { Marks } from '../storage/marks';
import { Preferences } from '../storage/preferences';
import { Shelf } from '../storage/shelf';
import type { Report } from '../storage/slot';
import { Store } from '../storage/store';
import type { Platform } from './platform';
import { Stage } from './stage';
import type { Table } from './table';
import { Tables } from './tables';

export interface Services {
  readonly platform: Platform;
  readonly stage: Stage;
  readonly tables: Tables;
  readonly shelf: Shelf;
  readonly records: Records;
  readonly preferences: Preferences;
}

/** Reads nothing from storage, so that activation stays quick. */
export function createServices(platform: Platform, report: Report): Services {
  const global = new Store(platform.globalState);
  const local = platform.workspaceState ? new Store(platform.workspaceState) : global;
  const shelf = new Shelf(local, report);
  const preferences = new Preferences(global, report);
  return {
    platform,
    stage: new Stage(),
    tables: new Tables(shelf, new Marks(local, report)),
    shelf,
    records: new Records(global, report, preferences, () => platform.now()),
    preferences,
  };
}

/** The game on screen, if one is. */
export function tableOnStage({ stage, tables }: Services): Table | undefined {
  const game = stage.place.name === 'table' ? findGame(stage.place.game) : undefined;
  return game && tables.of(game);
}

/** The game that a command means: the one on screen, or else the running one that was shown last. */
export function tableInPlay(services: Services): Table | undefined {
  return tableOnStage(services) ?? services.tables.running().at(0);
}

/** Puts a game on screen. */
export function showTable({ stage }: Services, table: Table): void {
  stage.go({ name: 'table', game: table.match.game.id });
}
