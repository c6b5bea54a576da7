// The list of games as the host sees them: each one's rules, with any hooks of its own.
import type { GameId } from '../engine/game-id';
import { GAMES } from '../engine/games';
import type { GameHooks, HostedGame } from './services';
import { cityHooks } from './simp-city/hooks';

const HOOKS: Readonly<Partial<Record<GameId, GameHooks>>> = { 'simp-city': cityHooks };

export const HOSTED_GAMES: readonly HostedGame[] = GAMES.map((game) => ({ game, ...HOOKS[game.id] }));
