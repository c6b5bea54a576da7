// The handler of each of the team's intents.
import type { Handlers } from '../../action';
import { shareAs } from '../high-scores';
import { mergePlayer, nameResult, removePlayer, removeResult, renamePlayer } from './corrections';
import { paste, playCode } from './paste';
import type { TeamIntent } from './protocol';

export const teamHandlers: Handlers<TeamIntent> = {
  paste,
  playCode,
  shareAs,
  renamePlayer,
  mergePlayer,
  removePlayer,
  nameResult,
  removeResult,
};
