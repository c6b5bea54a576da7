// The list of games as the host sees them: each one's rules, with any hooks of its own.
import { GAMES, type GameId } from '../engine/games';
import type { GameHooks, HostedGame } from './session/hooks';
import { cityHooks } from './simp-city/hooks';

const HOOKS: Readonly<Partial<Record<GameId, GameHooks>>> = { 'simp-city': cityHooks };

export const HOSTED_GAMES: readonly HostedGame[] = GAMES.map((game) => ({ game, ...HOOKS[game.id] }));
