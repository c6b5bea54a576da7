// The IDs of the games. They stand apart from the list of games, which imports every game.

/** The first is the one that New Game starts. */
export const GAME_IDS = ['simp-city', 'connect-four', 'battleship'] as const;
export type GameId = (typeof GAME_IDS)[number];
