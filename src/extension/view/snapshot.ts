// Builds what the webview is sent. It only reads, and a game gets out only through its session's view.
import { findGame } from '../../engine/games';
import { canUndo, isComputersTurn, isOver } from '../../engine/match';
import { t } from '../../engine/words';
import type { GameMenus, MenuScreen, Screen, Snapshot, GameScreen } from '../protocol';
import { modeOf } from '../state/modes';
import type { GameSession } from '../state/game-session';
import { historyScreen } from './history';
import { ratedLevels, suggestionAfter } from './levels';
import { practiceText } from '../state/practice';
import { labelOf } from './label';
import { hooksOf, type ReadonlyServices } from '../services';
import { sessionOnScreen, sessionUnder } from '../state/sessions';

/** Everything that the page needs to draw itself from nothing. */
export function snapshotOf(services: ReadonlyServices): Snapshot {
  const { snapshotRevision, notices, question, route } = services.navigation;
  const tabs = services.hooks.flatMap((each) => each.recordsTabs?.(services) ?? []);
  return {
    snapshotRevision,
    screen: screenOf(services),
    notices,
    question: question ? { ...question, choices: question.choices.map(({ label }) => label) } : null,
    tabs: tabs.some((tab) => tab.route.name === route.name) ? tabs : [],
    settings: services.platform.settings(),
  };
}

/** The page while storage is slow or refuses to be read: as it was, or blank if nothing has been read yet. */
export function waitingSnapshot(services: ReadonlyServices, failure: string | undefined): Snapshot {
  const notices = [
    failure === undefined
      ? ({ id: 0, tone: 'news', text: t`Reading your games and records…` } as const)
      : ({
          id: 0,
          tone: 'problem',
          text: t`Your games and records cannot be read just now, so the game is waiting. Nothing has been lost. (${failure})`,
        } as const),
  ];
  if (services.storage.isLoaded) return { ...snapshotOf(services), notices };
  const { navigation, platform } = services;
  const screen = { name: 'waiting' } as const;
  return {
    snapshotRevision: navigation.snapshotRevision,
    screen,
    notices,
    question: null,
    tabs: [],
    settings: platform.settings(),
  };
}

function screenOf(services: ReadonlyServices): Screen {
  const { navigation, storage, games, hooks } = services;
  const { route } = navigation;
  const session = sessionOnScreen(services);
  if (session) return gameScreen(services, session);
  if (route.name === 'history') return historyScreen(services, route);
  const game = 'game' in route ? findGame(route.game, games) : undefined;
  if (route.name === 'help' && game) {
    const under = sessionUnder(services);
    return {
      name: 'help',
      game: game.id,
      guide: game.guide(),
      view: under?.match.game === game ? under.view : null,
    };
  }
  if (route.name === 'setup' && game) {
    return {
      name: 'setup',
      game: game.id,
      options: storage.preferences.optionsFor(game),
      guide: game.guide(),
      levels: ratedLevels(storage.log, game),
    };
  }
  return hooks.flatMap((each) => each.screen?.(services, route) ?? []).at(0) ?? menuScreen(services);
}

function menuScreen(services: ReadonlyServices): MenuScreen {
  return {
    name: 'menu',
    running: services.running
      .unfinished()
      .map(({ match, slot }) => ({ game: match.game.id, slot, label: labelOf(services, match) })),
    ...(Object.assign({}, ...services.hooks.map((each) => each.menu?.(services))) as GameMenus),
  };
}

function gameScreen(services: ReadonlyServices, session: GameSession): GameScreen {
  const { match, job, past, handOverTo } = session;
  const { game, record, state } = match;
  const isFinished = isOver(match);
  return {
    name: 'game',
    game: game.id,
    id: record.id,
    origin: record.origin,
    mode: modeOf(record),
    past: past ?? null,
    wayBack: services.navigation.previous.name,
    view: session.view,
    outcome: game.outcome(state) ?? null,
    practice: practiceText(services, match),
    canUndo: !past && canUndo(match),
    canRedo: record.undone.length > 0,
    handOverTo: handOverTo ?? null,
    levels: ratedLevels(services.storage.log, game),
    level: session.level ?? null,
    suggestion: isFinished && !past ? suggestionAfter(services.storage.log, match) : null,
    isComputersTurn: isComputersTurn(match),
    thinking: session.wantedJob,
    hintsAsked: session.hintsAsked,
    isAnalysing: session.isAnalysing,
    isReviewing: isFinished && services.navigation.route.name === 'review',
    // A hint is for the eyes of the player who asked.
    advice: !isFinished && handOverTo === undefined && !modeOf(record).isFaceUp ? job.answer : null,
    review: isFinished ? job.answer : null,
    ...hooksOf(services, game).extras?.(services, match, job),
  };
}
