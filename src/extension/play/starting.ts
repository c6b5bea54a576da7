// The ways to start a game: afresh, from a position, a day's city, a code, or a game gone by.
import type { Game } from '../../engine/game';
import { isOver, openRecord, type Match } from '../../engine/match';
import { RECORD_VERSION, type Origin } from '../../engine/record';
import { ok, refuse } from '../../engine/result';
import { parseCode } from '../../engine/simp-city/code';
import { dailySeed } from '../../engine/simp-city/daily';
import { simpCity } from '../../engine/simp-city/game';
import { CLASSIC, isClassic } from '../../engine/simp-city/rule-set';
import { validate } from '../../engine/validate';
import { dateOfDay, dayOfDate } from '../records/calendar';
import { PRACTICE_REASONS, type PracticeReason } from '../storage/marks';
import { unlessMovesWouldBeLost } from './saving';
import { showTable, type Services } from './services';
import type { Done } from './stage';
import type { Table } from './table';

interface NewGame {
  readonly game: Game;
  readonly options: object;
  readonly origin: Origin;
  /** Dealt afresh if left out. */
  readonly setup?: unknown;
  readonly moves?: readonly string[];
  readonly practice?: PracticeReason;
  /** Runs only if the game does begin. */
  onBegin?(match: Match): void;
}

function begin(
  services: Services,
  { game, options, origin, setup, moves = [], practice, onBegin }: NewGame,
): Done {
  const { platform, tables } = services;
  const match = openRecord({
    version: RECORD_VERSION,
    id: [platform.randomSeed(), platform.randomSeed()].map((part) => part.toString(36)).join(''),
    game: game.id,
    options,
    origin,
    setup: setup ?? game.deal(options, platform.randomSeed()),
    moves,
    undone: [],
  });
  if (!match.ok) return match;
  return unlessMovesWouldBeLost(services, game, { action: 'Start new game' }, () => {
    showTable(services, tables.begin(match.value, practice ?? null));
    onBegin?.(match.value);
  });
}

/** Starts a game with the options chosen, which are remembered, or else with its defaults. */
export function start(services: Services, game: Game, chosen: unknown, position: string | undefined): Done {
  const options = chosen === undefined ? ok(game.defaultOptions) : validate(game.optionsSchema, chosen);
  if (!options.ok) return options;
  if (chosen !== undefined) services.preferences.rememberOptions(game, options.value);
  if (position === undefined)
    return begin(services, { game, options: options.value, origin: { kind: 'fresh' } });

  const moves =
    game.parsePosition?.(position) ?? refuse('no-positions', `${game.title} cannot start from a position.`);
  if (!moves.ok) return moves;
  return begin(services, {
    game,
    options: options.value,
    origin: { kind: 'position' },
    moves: moves.value,
    practice: 'position',
    onBegin: ({ state }) => services.stage.tell('news', `Position set up. ${game.summary(state).status}.`),
  });
}

/** Starts another game like this one. */
export function rematch(services: Services, { match: { game, record } }: Table): Done {
  return begin(services, {
    game,
    options: game.rematch?.(record.options) ?? record.options,
    origin: { kind: 'fresh' },
  });
}

/** Starts a practice game on a finished game's deal, after its first `length` moves. */
export function retry(services: Services, { match }: Table, length: number): Done {
  const { options, setup, moves } = match.record;
  if (!isOver(match)) return refuse('not-over', 'A deal can be replayed once its game is over.');
  if (length >= moves.length) return refuse('no-such-turn', 'The game did not last that long.');
  return begin(services, {
    game: match.game,
    options,
    setup,
    origin: { kind: 'replay' },
    moves: moves.slice(0, length),
    practice: 'replay',
  });
}

/** Starts today's city, or returns to it if it is under way. */
export function startDaily(services: Services): Done {
  const { records, tables } = services;
  const date = records.today();
  const table = tables.of(simpCity);
  const origin = table?.match.record.origin;
  if (table && origin?.kind === 'daily' && origin.date === date && !isOver(table.match))
    return showTable(services, table);
  const isSecondGo = records.daily.hasSeen(date);
  return begin(services, {
    game: simpCity,
    options: CLASSIC,
    setup: simpCity.deal(CLASSIC, dailySeed(date)),
    origin: { kind: 'daily', date },
    practice: isSecondGo ? 'daily' : undefined,
    onBegin() {
      if (isSecondGo) services.stage.tell('news', `This is practice, because ${PRACTICE_REASONS.daily}.`);
      records.daily.see(date);
    },
  });
}

/** Starts the deal of a pasted code. */
export function startFromCode(services: Services, text: string): Done {
  const { records } = services;
  const code = parseCode(text);
  if (!code.ok) return code;
  const { rules, seed } = code.value;
  // A friend's code may be a daily city that is still to be played here, up to two time-zone days ahead.
  const dates = [0, 1, 2].map((ahead) => dateOfDay(dayOfDate(records.today()) + ahead));
  const spoiled = dates.find((date) => isClassic(rules) && dailySeed(date) === seed);
  return begin(services, {
    game: simpCity,
    options: rules,
    setup: simpCity.deal(rules, seed),
    origin: { kind: 'code' },
    practice: 'code',
    onBegin: () => spoiled && records.daily.see(spoiled),
  });
}
