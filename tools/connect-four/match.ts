// Plays Connect Four's levels against each other.
import { connectFour, type ConnectFourTypes } from '../../src/engine/connect-four/game';
import type { Outcome, Seat } from '../../src/engine/game';
import type { ComputerPlayer } from '../../src/engine/computer-player';
import { seededRandom, type Random } from '../../src/engine/random';
import { playText } from '../../src/engine/replay';
import { unwrap } from '../../src/engine/result';

type Player = ComputerPlayer<ConnectFourTypes>;
/** By seat. */
type Levels = readonly [string, string];

export interface PlayedGame {
  readonly outcome: Outcome;
  readonly position: string;
}

export interface MatchResult {
  /** For the level in seat 0. */
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly wonAsStarter: number;
  readonly differentGames: number;
}

/** One whole game, through the same interfaces as the extension. */
export function playGame(player: Player, levels: Levels, starter: Seat, random: Random): PlayedGame {
  let state = unwrap(connectFour.start({ ...connectFour.defaultOptions, starter }, null));
  for (;;) {
    const view = connectFour.view(state, state.toMove);
    const outcome = connectFour.outcome(state);
    if (outcome) return { outcome, position: view.position };
    state = unwrap(
      playText(connectFour, state, player.choose?.(view, levels[state.toMove], random) ?? ''),
    ).state;
  }
}

/** Plays a match, with the two levels taking turns to start. */
export function playMatch(player: Player, levels: Levels, games: number, seed: number): MatchResult {
  const random = seededRandom(seed);
  const played = Array.from({ length: games }, (_, game) =>
    playGame(player, levels, game % 2 === 0 ? 0 : 1, random),
  );
  const started = played.filter((_, game) => game % 2 === 0);
  const winsOf = (seat: Seat, among = played): number =>
    among.filter(({ outcome }) => outcome.kind === 'win' && outcome.winner === seat).length;
  return {
    won: winsOf(0),
    drawn: games - winsOf(0) - winsOf(1),
    lost: winsOf(1),
    wonAsStarter: winsOf(0, started),
    differentGames: new Set(played.map(({ position }) => position)).size,
  };
}
