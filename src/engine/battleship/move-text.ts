// Reading Battleship's moves. Every way of placing ships is stored as the layout that it leads to.
import { parseSquare } from '../grid';
import { withItem } from '../lists';
import { seededRandom } from '../random';
import { ok, refuse, type Result } from '../result';
import { quoted, t } from '../words';
import { misfit, randomLayout, type Layout } from './layout';
import { parseLayout, parsePlacement } from './layout-text';
import { seatToMove, type BattleshipMove, type BattleshipState } from './rules';

/** Reads the stored "fire J10", "ready" and "arrange LAYOUT", and the shorthands of `parseArrangement`. */
export function parseMove(state: BattleshipState, text: string): Result<BattleshipMove> {
  if (text === 'ready') return ok({ kind: 'ready' });
  if (text.startsWith('fire ')) {
    const square = parseSquare(state.sea, text.slice('fire '.length));
    return square.ok ? ok({ kind: 'fire', square: square.value }) : square;
  }
  const layout = parseArrangement(state, text);
  return layout.ok ? ok({ kind: 'arrange', layout: layout.value }) : layout;
}

/** Reads "arrange LAYOUT", "place SHIP C3:down", "lift SHIP", "random SEED" and "clear". */
function parseArrangement(state: BattleshipState, text: string): Result<Layout> {
  const { fleet } = state;
  const { layout } = state.sides[seatToMove(state)];
  const [verb, operand = ''] = text.split(' ', 2);
  const number = /^\d{1,9}$/.test(operand) ? Number(operand) : NaN;

  if (verb === 'arrange') return parseLayout(state, operand);
  if (verb === 'clear') return ok(fleet.map(() => null));
  if (verb === 'random' && number >= 0) return ok(randomLayout(state, seededRandom(number)));
  if (verb === 'lift' && number < fleet.length) return ok(withItem(layout, number, null));
  if (verb === 'place' && number < fleet.length) {
    const placement = parsePlacement(state.sea, text.slice(`${verb} ${operand} `.length));
    if (!placement.ok) return placement;
    return misfit(state, layout, number, placement.value) ?? ok(withItem(layout, number, placement.value));
  }
  return refuse('unreadable', t`${quoted(text)} is not a move in Battleship.`);
}

/** Only a player's latest arrangement matters, so shuffling ships about never grows the record. */
export function supersedes(previous: string, next: string): boolean {
  return previous.startsWith('arrange ') && next.startsWith('arrange ');
}
