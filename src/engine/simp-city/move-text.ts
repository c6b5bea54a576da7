// The text of a move. It imports no rules, so the page can use it.
import type { BuildingCode } from './city';

/** "HSE B2". The square may be as the player typed it, for the host to read or refuse. */
export const formatBuildOn = (building: BuildingCode, square: string): string => `${building} ${square}`;
