// The question that guards unsaved moves.
import { isOver } from '../../engine/match';
import { sentences, t } from '../../engine/words';
import { confirm, type Action, type OpenQuestion } from '../action';
import type { Services } from '../services';
import { modeOf } from '../state/modes';
import { labelOf } from '../view/label';

/** The question to ask first, if the action would drop moves of the game in a slot that are not saved. */
export function confirmDrop(
  services: Services,
  slot: string,
  action: Action,
  label: string,
  warning = '',
): OpenQuestion | undefined {
  const match = services.running.of(slot)?.match;
  if (!match || isOver(match) || modeOf(match.record).listedOn) return undefined;
  const { id, moves } = match.record;
  const saved = services.storage.savedGames.saved(match.game).read()?.record;
  if (moves.every((move, index) => saved?.id === id && saved.moves[index] === move)) return undefined;
  const text = t`Your running game (${labelOf(services, match)}) has moves that are not saved.`;
  return confirm(action, t`Drop the unsaved moves?`, sentences(text, warning), label);
}
