// Builds what the webview is sent. A game gets out only through its table's view.
import { findGame } from '../../engine/games';
import { canUndo, isComputersTurn } from '../../engine/match';
import type { MenuScreen, Screen, Snapshot, TableScreen } from '../protocol';
import { PRACTICE_REASONS } from '../storage/marks';
import { labelOf } from './saving';
import { tableOnStage, type Services } from './services';
import type { Table } from './table';

const GAMES_WITH_TIPS = 3;

/** Everything that the page needs to draw itself from nothing. */
export function snapshotOf(services: Services): Snapshot {
  // The screen comes first, as reading storage for it may add a notice.
  const screen = screenOf(services);
  const { revision, notices, question } = services.stage;
  return { revision, screen, notices, question, settings: services.platform.settings() };
}

function screenOf(services: Services): Screen {
  const {
    stage: { place },
    records,
    preferences,
  } = services;
  const table = tableOnStage(services);
  const game = 'game' in place ? findGame(place.game) : undefined;
  if (table) return tableScreen(services, table);
  if (place.name === 'code') return { name: 'code' };
  if (place.name === 'scores') return records.screen(place.ruleSet);
  if (place.name === 'help' && game) return { name: 'help', game: game.id, guide: game.guide() };
  if (place.name === 'setup' && game) {
    return {
      name: 'setup',
      game: game.id,
      options: preferences.optionsFor(game),
      guide: game.guide(),
      levels: records.tallies.levelsOf(game),
    };
  }
  return menuScreen(services);
}

function menuScreen({ tables, records }: Services): MenuScreen {
  const running = tables.running().map(({ match }) => ({ game: match.game.id, label: labelOf(match) }));
  return { name: 'menu', running, daily: records.dailyStanding() };
}

function tableScreen({ records, preferences }: Services, table: Table): TableScreen {
  const { match, mark, thought } = table;
  const { game, record, state } = match;
  return {
    name: 'table',
    game: game.id,
    id: record.id,
    origin: record.origin,
    view: table.view,
    outcome: game.outcome(state) ?? null,
    practice: table.hasRecords && mark.practice ? PRACTICE_REASONS[mark.practice] : null,
    showsTips: !preferences.hasDismissedTips() && records.scoredGames() < GAMES_WITH_TIPS,
    canUndo: canUndo(match),
    canRedo: record.undone.length > 0,
    handOverTo: table.handOverTo ?? null,
    levels: records.tallies.levelsOf(game),
    level: table.level ?? null,
    isComputersTurn: isComputersTurn(match),
    thinking: thought.pending,
    hintsAsked: table.hintsAsked,
    isAnalysing: table.isAnalysing,
    // A hint is for the eyes of the player who asked.
    advice: table.handOverTo === undefined ? thought.advice : null,
    review: thought.review,
    standing: records.standingOf(match, !table.isRanked),
  };
}
